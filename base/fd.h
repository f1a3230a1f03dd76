#pragma once

#include <fcntl.h>

#include <concepts>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/units.h"

namespace base {

/// Owns a file descriptor. Everything opened here is close-on-exec.
class Fd {
 public:
  Fd() = default;
  /// Takes `number` over. A negative one, as from a failed system call, gives an empty Fd.
  explicit Fd(std::signed_integral auto number) : number_(static_cast<int>(number)) {}
  Fd(Fd&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Fd& operator=(Fd&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Fd() { close(); }

  static Fd open(const std::string& path, int flags = O_RDONLY, mode_t mode = 0);
  /// Empty on failure, with `errno` set.
  static Fd try_open(const std::string& path, int flags = O_RDONLY);
  /// A file that lives in memory and has no path.
  static Fd in_memory(const char* label, unsigned flags = 0);

  /// The same two, for a path inside this folder.
  Fd open_inside(const std::string& path, int flags = O_RDONLY, mode_t mode = 0) const;
  Fd try_open_inside(const std::string& path, int flags = O_RDONLY) const;
  /// The same file again, with an offset of its own.
  Fd reopen(int flags = O_RDONLY) const;

  int number() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }
  void close();

  Bytes size() const;
  /// Fills `buffer` from `offset` on, and returns the part filled: less only at the file's end.
  std::string_view read_at(Bytes offset, std::span<char> buffer) const;
  /// Reads from the current offset to the end, or until it has `at_most` bytes.
  std::string read(Bytes at_most = mib(1024)) const;
  void write(std::string_view data) const;
  /// Appends the whole of the regular file `source`, inside the kernel.
  void write_file(const Fd& source) const;
  /// The names in this folder, in no particular order.
  std::vector<std::string> entries() const;

 private:
  int number_ = -1;
};

struct Pipe {
  static Pipe open();

  Fd reader;
  Fd writer;
};

}  // namespace base
