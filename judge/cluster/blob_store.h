#pragma once

#include <string>
#include <string_view>

#include "base/fd.h"
#include "judge/cluster/messages.h"
#include "judge/cluster/nats.h"
#include "judge/support/text_cursor.h"

namespace judge::cluster {

/// Stores data in NATS under its hash, in chunks that fit in a message. This class is thread-safe.
///
/// The first chunk is written last, so its presence means that the blob is complete. Its size tells
/// a reader how the rest was cut, which depends on the server's limits at that time.
class BlobStore {
 public:
  static constexpr std::chrono::hours kLifetime{24};

  /// The start of the error for a blob that is gone.
  static constexpr std::string_view kExpired = "a file has expired from the cluster";

  /// Throws JudgeError if the server's `largest_message` is too small to work with.
  BlobStore(nats::Bucket bucket, std::size_t largest_message);

  /// Uploads the blob unless it is already stored with at least half of its lifetime left.
  void put(const Blob& blob, const TextSource& source) const;
  Blob put(std::string_view bytes) const;
  bool fits_inline(std::string_view bytes) const { return bytes.size() <= chunk_.count() / 4; }
  InlineOrBlob wrap(std::string bytes) const;

  void clear() const { bucket_.clear(); }

  /// These throw JudgeError if the blob has expired or does not match its hash.
  void get(const Blob& blob, const base::Fd& file) const;
  std::string get(const Blob& blob) const;
  std::string unwrap(const InlineOrBlob& payload) const;

 private:
  std::string fetch_chunk(const Blob& blob, const std::string& key) const;

  nats::Bucket bucket_;
  Bytes chunk_;
};

}  // namespace judge::cluster
