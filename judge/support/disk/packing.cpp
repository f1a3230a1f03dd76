#include "judge/support/disk/packing.h"

#include <memory>

#include "base/fd.h"
#include "judge/support/disk/libarchive.h"

namespace judge::disk {
namespace {

void check(const ArchiveHandle& writer, la_ssize_t status) {
  if (status < 0) throw JudgeError("cannot write an archive: {}", writer.last_error());
}

void begin_file(const ArchiveHandle& writer, const std::string& name, Bytes size, mode_t mode) {
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                       archive_entry_free);
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | mode);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(size.count()));
  check(writer, archive_write_header(writer.get(), entry.get()));
}

}  // namespace

std::string pack(const std::vector<NamedBytes>& files, ArchiveFormat format) {
  const auto append = [](archive*, void* target, const void* piece, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(piece), size);
    return static_cast<la_ssize_t>(size);
  };
  std::string packed;
  const ArchiveHandle writer(archive_write_new());
  check(writer, archive_write_set_format(writer.get(), format == ArchiveFormat::Zip
                                                           ? ARCHIVE_FORMAT_ZIP
                                                           : ARCHIVE_FORMAT_TAR_PAX_RESTRICTED));
  check(writer, archive_write_set_bytes_in_last_block(writer.get(), 1));
  check(writer, archive_write_open(writer.get(), &packed, nullptr, append, nullptr));
  for (const auto& [name, bytes] : files) {
    begin_file(writer, name, Bytes(bytes.size()), 0644);
    check(writer, archive_write_data(writer.get(), bytes.data(), bytes.size()));
  }
  check(writer, archive_write_close(writer.get()));
  return packed;
}

std::vector<NamedBytes> unpack(std::string_view tar) {
  ArchiveReader reader("of a source's files", tar);
  std::vector<NamedBytes> files;
  while (archive_entry* entry = reader.next()) {
    NamedBytes& file = files.emplace_back(NamedBytes{archive_entry_pathname(entry)});
    reader.read([&](std::string_view piece) { file.bytes += piece; });
  }
  return files;
}

void write_zip(const fs::path& folder, const std::vector<std::string>& names, const fs::path& zip) {
  const ArchiveHandle writer(archive_write_new());
  check(writer, archive_write_set_format_zip(writer.get()));
  check(writer, archive_write_open_filename(writer.get(), zip.c_str()));
  for (const std::string& name : names) {
    const base::Fd file = base::Fd::open(folder / name);
    const bool is_executable =
        (fs::status(folder / name).permissions() & fs::perms::owner_exec) != fs::perms::none;
    begin_file(writer, name, file.size(), is_executable ? 0755 : 0644);
    for (std::string piece; !(piece = file.read(base::kib(64))).empty();)
      check(writer, archive_write_data(writer.get(), piece.data(), piece.size()));
  }
  check(writer, archive_write_close(writer.get()));
}

}  // namespace judge::disk
