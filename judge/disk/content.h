#pragma once

#include "base/fd.h"
#include "judge/model/problem.h"

namespace judge::disk {

/// `file` as programs and checkers get it, after the problem's cleaning.
base::Fd as_test_data(base::Fd file, const Problem& problem);

/// A test's input or answer in that form, as a regular file.
base::Fd open_content(const Content& content, const Problem& problem);
/// The same, and also without blanks at the ends of lines or blank lines at the end.
base::Fd without_trailing_blanks(const Content& content, const Problem& problem);

/// As it is stored.
Bytes size_of(const Content& content);
Bytes largest_answer(const Problem& problem);

/// `file` must outlive the source.
TextSource source_of(const base::Fd& file);

}  // namespace judge::disk
