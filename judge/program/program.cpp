#include "judge/program/program.h"

#include <algorithm>

#include "base/strings.h"
#include "judge/program/java_classes.h"

namespace judge {
namespace {

bool mentions(const Command& words, std::string_view placeholder) {
  return std::ranges::any_of(
      words, [&](const std::string& word) { return word.find(placeholder) != std::string::npos; });
}

/// Room for a garbage collector's new objects. With less, it runs more often than the JVM's own
/// choice would make it.
Bytes young_generation(Bytes stated) {
  return base::mib(std::max<std::uint64_t>(32, stated.mib() / 3));
}

}  // namespace

Bytes memory_limit_for(const Language& language, Bytes stated) {
  const bool has_heap = mentions(language.run, "{heap_mib}");
  return stated + language.allowance.memory + (has_heap ? young_generation(stated) : Bytes());
}

Layout::Layout(const Language& language, std::string_view text) {
  const bool needs_main_class = mentions(language.run, "{main_class}");
  if (needs_main_class || mentions({language.source}, "{public_class}")) {
    const JavaClasses classes = find_java_classes(text);
    placeholders["public_class"] = classes.public_class;
    placeholders["main_class"] = classes.main_class.value_or(classes.public_class);
    lacks_entry = needs_main_class && !classes.main_class;
  }
  source_name = fill_in(language.source, placeholders);
  placeholders["program"] = std::string("../") + kProgram;
  placeholders["head_start"] = std::string("../") + kHeadStart;
  placeholders["kit"] = std::string("../") + kKit;
  placeholders["source"] = placeholders["program"] + "/" + source_name;
}

std::string Layout::in_users_terms(std::string_view message, const std::string& users_name) const {
  // Some runtimes make the path absolute, and a linker leaves the folder out.
  const std::string path = std::string("/") + kProgram + "/" + source_name;
  std::string result;
  for (auto at = message.find(path); at != std::string_view::npos; at = message.find(path)) {
    const auto start = message.substr(0, at).find_last_of(" \t\n\"'`(") + 1;
    result += base::replace_all(message.substr(0, start), source_name + ":", users_name + ":");
    result += users_name;
    message.remove_prefix(at + path.size());
  }
  return result + base::replace_all(message, source_name + ":", users_name + ":");
}

sandbox::Spec Program::spec(const sandbox::Limits& limits) const {
  constexpr std::uint64_t kLargestJvmStackMib = 1024;
  const std::uint64_t memory = limits.memory.mib();
  Placeholders values = layout.placeholders;
  values["memory_mib"] = std::to_string(memory);
  values["young_mib"] = std::to_string(young_generation(limits.memory).mib());
  values["heap_mib"] = std::to_string(memory + young_generation(limits.memory).mib());
  values["stack_mib"] = std::to_string(std::min(memory, kLargestJvmStackMib));

  const Command flags =
      head_start ? language->head_start.value_or(HeadStart()).run_with : Command();
  sandbox::Spec result = toolchain.spec_for(with_flags(language->run, flags), values);
  result.limits = limits;
  result.limits.memory = memory_limit_for(*language, limits.memory);
  result.attachments = {{Layout::kProgram, files.folder()}};
  if (head_start) result.attachments.push_back({Layout::kHeadStart, head_start->folder()});
  return result;
}

}  // namespace judge
