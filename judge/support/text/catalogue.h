#pragma once

#include <map>
#include <string>
#include <string_view>

namespace judge::text {

// The one catalogue of translations, data/messages.yaml. A `language` is a code such as "ko"; any
// other than that gets English.

/// The words of the web pages, by key.
const std::map<std::string, std::string>& page_words(std::string_view language);

/// Returns the format string to use in a terminal in place of `english`.
std::string_view terminal_format(std::string_view english, std::string_view language);

/// Translates a finished message, line by line. What the catalogue does not know stays as it is.
///
/// Messages are made, stored and sent between machines in English, and only their reader's language
/// is known here. So each is matched against the catalogue's patterns, and its parts are carried
/// over.
std::string translated(std::string_view message, std::string_view language);

/// The same for a phrase, such as "3 tests". As a whole message, so short a match could be a
/// checker's own words, which `translated` leaves alone.
std::string translated_phrase(std::string_view phrase, std::string_view language);

}  // namespace judge::text
