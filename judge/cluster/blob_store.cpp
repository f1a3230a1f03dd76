#include "judge/cluster/blob_store.h"

#include <thread>

#include "judge/support/disk/hash.h"

namespace judge::cluster {
namespace {

/// A quarter of the default maximum message size of a NATS server.
constexpr Bytes kLargestChunk = base::kib(256);
constexpr Bytes kSmallestMessage = base::kib(8);

std::string key_of(const Blob& blob, std::uint64_t offset, std::uint64_t chunk_size) {
  return fmt::format("{}.{}.{}", blob.hash, chunk_size, offset);
}

}  // namespace

BlobStore::BlobStore(nats::Bucket bucket, std::size_t largest_message)
    : bucket_(std::move(bucket)), chunk_(std::min(kLargestChunk, Bytes(largest_message / 2))) {
  if (Bytes(largest_message) < kSmallestMessage)
    throw JudgeError("NATS has a max_payload of {} bytes; raise it to at least {}", largest_message,
                     kSmallestMessage.count());
}

void BlobStore::put(const Blob& blob, const TextSource& source) const {
  const auto known = bucket_.get(blob.hash);
  if (known && std::chrono::system_clock::now() - known->stored_at < kLifetime / 2) return;
  std::string buffer(std::min(chunk_.count(), blob.size), '\0');
  const auto chunk_at = [&](std::uint64_t offset) {
    return source(Bytes(offset), buffer).substr(0, buffer.size());
  };
  for (std::uint64_t offset = buffer.size(); offset < blob.size; offset += buffer.size())
    bucket_.put(key_of(blob, offset, buffer.size()), chunk_at(offset));
  bucket_.put(blob.hash, chunk_at(0));
}

Blob BlobStore::put(std::string_view bytes) const {
  Blob blob{disk::hash_of(bytes), bytes.size()};
  put(blob, source_of(bytes));
  return blob;
}

InlineOrBlob BlobStore::wrap(std::string bytes) const {
  return fits_inline(bytes) ? InlineOrBlob{std::move(bytes)} : InlineOrBlob{.blob = put(bytes)};
}

std::string BlobStore::fetch_chunk(const Blob& blob, const std::string& key) const {
  // Retry, because this replica may lag behind the one that confirmed the write.
  for (auto pause = 10ms; pause < 2s; pause *= 2) {
    if (auto entry = bucket_.get(key)) return std::move(entry->value);
    std::this_thread::sleep_for(pause);
  }
  bucket_.erase(blob.hash);
  throw JudgeError("{}; grade it again, which sends the file anew", kExpired);
}

void BlobStore::get(const Blob& blob, const base::Fd& file) const {
  const std::string first = fetch_chunk(blob, blob.hash);
  file.write(first);
  for (std::uint64_t offset = first.size(); offset > 0 && offset < blob.size;
       offset += first.size())
    file.write(fetch_chunk(blob, key_of(blob, offset, first.size())));
  if (disk::hash_of(file) == blob.hash) return;
  bucket_.erase(blob.hash);
  throw JudgeError("a file has arrived damaged; grade it again, which sends the file anew");
}

std::string BlobStore::get(const Blob& blob) const {
  const base::Fd file = base::Fd::in_memory("blob");
  get(blob, file);
  return file.reopen().read(Bytes(blob.size));
}

std::string BlobStore::unwrap(const InlineOrBlob& payload) const {
  return payload.blob ? get(*payload.blob) : payload.bytes;
}

}  // namespace judge::cluster
