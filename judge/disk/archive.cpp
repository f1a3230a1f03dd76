#include "judge/disk/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <functional>
#include <memory>

#include "base/fd.h"
#include "base/strings.h"
#include "judge/disk/files.h"
#include "judge/model/error.h"
#include "judge/text/decode.h"

namespace judge::disk {
namespace {

using Handle = std::unique_ptr<archive, int (*)(archive*)>;

/// libarchive converts names to the thread's locale, and loses those that the locale cannot spell.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    if (own_) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t before_;
};

class Reader {
 public:
  explicit Reader(const fs::path& path) : name_(shown(path)) {
    check(archive_read_open_filename(handle_.get(), path.c_str(), base::kib(64).count()));
  }
  Reader(std::string name, std::string_view bytes) : name_(std::move(name)) {
    check(archive_read_open_memory(handle_.get(), bytes.data(), bytes.size()));
  }

  /// Null after the last.
  archive_entry* next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(handle_.get(), &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    check(status);

    return entry;
  }

  /// The current entry's content, piece by piece.
  void read(const std::function<void(std::string_view)>& take) {
    std::string buffer(base::kib(64).count(), '\0');
    while (const auto size = archive_read_data(handle_.get(), buffer.data(), buffer.size())) {
      if (size < 0) check(ARCHIVE_FATAL);
      take({buffer.data(), static_cast<std::size_t>(size)});
    }
  }

  [[noreturn]] void refuse(std::string_view reason) const {
    throw InputError("the archive {} {}", name_, reason);
  }

 private:
  static Handle new_handle() {
    Handle handle(archive_read_new(), archive_read_free);
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_filter_gzip, archive_read_support_filter_xz}) {
      support(handle.get());
    }
    return handle;
  }

  void check(int status) const {
    if (status >= ARCHIVE_WARN) return;
    const char* reason = archive_error_string(handle_.get());
    refuse(fmt::format("cannot be read: {}; check that it is a whole zip or tar file",
                       base::trim(reason ? reason : "it is damaged")));
  }

  Utf8Locale locale_;
  std::string name_;
  Handle handle_ = new_handle();
};

/// Decoding comes last, since it spells a stray byte with a backslash.
std::string name_from(const char* raw) {
  return text::decoded_name(base::replace_all(raw ? raw : "", "\\", "/"));
}

class Extraction {
 public:
  Extraction(const fs::path& archive, const fs::path& folder, Bytes limit)
      : archive_(archive), folder_(fs::canonical(folder)), limit_(limit), reader_(archive) {}

  void run() {
    refuse_stated_excess();
    while (archive_entry* entry = reader_.next()) unless_misnamed([&] { place(entry); });
    unless_misnamed([&] { make_links(); });
  }

  std::vector<Casualty> run_past_faults() {
    refuse_stated_excess();
    std::vector<Casualty> casualties;
    while (archive_entry* entry = reader_.next()) {
      const std::string name = name_from(archive_entry_pathname(entry));
      try {
        unless_misnamed([&] { place(entry); });
      } catch (const InputError& error) {
        require_room(written_, 0);
        casualties.push_back({name, error.what()});
      }
    }
    for (const auto& [name, target] : links_) casualties.push_back({name, "it is a link"});
    return casualties;
  }

  Bytes written() const { return written_; }

 private:
  void unless_misnamed(const std::function<void()>& step) const {
    try {
      step();
    } catch (const std::system_error& error) {
      const int code = error.code().value();
      if (code != EEXIST && code != ENOTDIR && code != ENAMETOOLONG && code != ELOOP) throw;
      reader_.refuse(fmt::format("has a name that cannot be used ({}); make it again",
                                 error.code().message()));
    }
  }

  void require_room(Bytes size, std::size_t entries) const {
    if (size <= limit_ && entries <= kMostArchiveEntries) return;
    reader_.refuse(fmt::format("expands past the limit of {} or {} files; leave something out",
                               to_text(limit_), kMostArchiveEntries));
  }

  /// Quick, but the sizes may be lies, so `write` counts again.
  void refuse_stated_excess() const {
    Reader index(archive_);
    Bytes size;
    for (std::size_t count = 1; archive_entry* entry = index.next(); ++count) {
      require_room(Bytes(archive_entry_size(entry)), count);
      require_room(size += Bytes(archive_entry_size(entry)), count);
    }
  }

  [[noreturn]] void refuse_escape(const fs::path& name) const {
    reader_.refuse(fmt::format("has \"{}\", which leads outside it; remove that", name.string()));
  }

  fs::path inner_path(const char* raw) const {
    const fs::path name = name_from(raw);
    if (name.is_absolute() || std::ranges::count(name, "..") > 0) refuse_escape(name);
    return name;
  }

  void place(archive_entry* entry) {
    const fs::path name = inner_path(archive_entry_pathname(entry));
    if (std::ranges::count(name, "__MACOSX") > 0) return;
    if (archive_entry_is_encrypted(entry) != 0)
      reader_.refuse("has a password; save it without one");
    const fs::path path = folder_ / name;
    const bool is_folder = archive_entry_filetype(entry) == AE_IFDIR || !name.has_filename();
    fs::create_directories(is_folder ? path : path.parent_path());
    if (is_folder) return;
    if (const char* original = archive_entry_hardlink(entry)) {
      links_.emplace_back(name,
                          (folder_ / inner_path(original)).lexically_relative(path.parent_path()));
    } else if (archive_entry_filetype(entry) == AE_IFLNK) {
      links_.emplace_back(name, name_from(archive_entry_symlink(entry)));
    } else if (archive_entry_filetype(entry) == AE_IFREG) {
      write(entry, path);
    }
  }

  void write(archive_entry* entry, const fs::path& path) {
    const mode_t mode = (archive_entry_perm(entry) & S_IXUSR) != 0 ? 0755 : 0644;
    const base::Fd file = base::Fd::open(path, O_WRONLY | O_CREAT | O_EXCL, mode);
    try {
      reader_.read([&](std::string_view piece) {
        require_room(written_ += Bytes(piece.size()), 0);
        file.write(piece);
      });
    } catch (const InputError&) {
      fs::remove(path);
      throw;
    }
    const timespec time{archive_entry_mtime(entry), 0};
    if (archive_entry_mtime_is_set(entry) != 0)
      futimens(file.number(), std::array{time, time}.data());
  }

  /// Last of all, so that nothing is ever written through one.
  void make_links() const {
    for (const auto& [name, target] : links_) {
      if (target.empty() || target.is_absolute()) refuse_escape(name);
      fs::create_symlink(target, folder_ / name);
    }
    for (const auto& [name, target] : links_) {
      if (!stays_inside(folder_ / name, folder_)) refuse_escape(name);
    }
  }

  fs::path archive_;
  fs::path folder_;
  Bytes limit_;
  Reader reader_;
  Bytes written_;
  /// Names, and where they lead.
  std::vector<std::pair<fs::path, fs::path>> links_;
};

}  // namespace

bool is_archive(const fs::path& path) {
  const std::string name = base::lower_ascii(path.filename().string());
  std::error_code unreadable;
  return !fs::is_directory(path, unreadable) &&
         std::ranges::any_of(std::array{".zip", ".kpp", ".tar", ".tgz", ".tar.gz", ".tar.xz"},
                             [&](const char* end) { return name.ends_with(end); });
}

void extract(const fs::path& archive, const fs::path& folder, Bytes limit) {
  Extraction(archive, folder, limit).run();
}

std::vector<Casualty> extract_what_can_be(const fs::path& archive, const fs::path& folder,
                                          Bytes& room) {
  Extraction extraction(archive, folder, room);
  std::vector<Casualty> casualties = extraction.run_past_faults();
  room = room - extraction.written();
  return casualties;
}

std::string pack(const std::vector<NamedBytes>& files) {
  const Utf8Locale locale;
  std::string tar;
  const Handle writer(archive_write_new(), archive_write_free);
  const auto check = [&](auto status) {
    if (status < 0) throw JudgeError("cannot pack files: {}", archive_error_string(writer.get()));
  };
  const auto append = [](archive*, void* target, const void* piece, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(piece), size);
    return static_cast<la_ssize_t>(size);
  };
  check(archive_write_set_format_pax_restricted(writer.get()));
  check(archive_write_set_bytes_in_last_block(writer.get(), 1));
  check(archive_write_open(writer.get(), &tar, nullptr, append, nullptr));
  for (const auto& [name, bytes] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | 0644);
    archive_entry_set_size(entry.get(), std::ssize(bytes));
    check(archive_write_header(writer.get(), entry.get()));
    check(archive_write_data(writer.get(), bytes.data(), bytes.size()));
  }
  check(archive_write_close(writer.get()));
  return tar;
}

std::vector<NamedBytes> unpack(std::string_view tar) {
  Reader reader("of a source's files", tar);
  std::vector<NamedBytes> files;
  while (archive_entry* entry = reader.next()) {
    NamedBytes& file = files.emplace_back(NamedBytes{archive_entry_pathname(entry)});
    reader.read([&](std::string_view piece) { file.bytes += piece; });
  }
  return files;
}

void write_zip(const fs::path& folder, const std::vector<std::string>& names, const fs::path& zip) {
  const Handle writer(archive_write_new(), archive_write_free);
  const auto check = [&](auto status) {
    if (status < 0)
      throw JudgeError("cannot write a zip archive: {}", archive_error_string(writer.get()));
  };
  check(archive_write_set_format_zip(writer.get()));
  check(archive_write_open_filename(writer.get(), zip.c_str()));
  std::vector<char> buffer(base::kib(64).count());
  for (const std::string& name : names) {
    const base::Fd file = base::Fd::open(folder / name);
    const bool is_executable =
        (fs::status(folder / name).permissions() & fs::perms::owner_exec) != fs::perms::none;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), name.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (is_executable ? 0755 : 0644));
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(file.size().count()));
    check(archive_write_header(writer.get(), entry.get()));
    for (Bytes offset;;) {
      const std::string_view piece = file.read_at(offset, buffer);
      if (piece.empty()) break;
      check(archive_write_data(writer.get(), piece.data(), piece.size()));
      offset = offset + Bytes(piece.size());
    }
  }
  check(archive_write_close(writer.get()));
}

}  // namespace judge::disk
