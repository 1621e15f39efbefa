#include "domain/cli/arguments.hpp"

#include <algorithm>
#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <boost/program_options/value_semantic.hpp>
#include <filesystem>
#include <sstream>

#include "domain/cli/command.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/formats/text.hpp"

namespace sim {
namespace {

namespace po = boost::program_options;

po::options_description described(const Command& command) {
  constexpr unsigned line_width = 100;
  po::options_description flags("Flags", line_width);
  for (const Flag& flag : command.flags) {
    if (flag.value.empty()) {
      flags.add_options()(flag.name.c_str(), flag.doc.c_str());
    } else {
      flags.add_options()(flag.name.c_str(), po::value<std::string>()->value_name(flag.value),
                          flag.doc.c_str());
    }
  }
  flags.add_options()("help,h", "print this help");
  return flags;
}

std::vector<po::option> parsed(const Command& command, const std::vector<std::string>& words) {
  // An abbreviation that works today would break when a flag is added.
  constexpr int style =
      po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
  const po::options_description flags = described(command);
  try {
    return po::command_line_parser(words)
        .options(flags)
        .style(style)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::error& error) {
    throw InputError(error.what() + ("; usage: " + usage_line(command)));
  }
}

const Flag& flag_for(const po::option& option, const Command& command) {
  Names known;
  for (const Flag& flag : command.flags) {
    if (flag.name == option.string_key) return flag;
    known.push_back("--" + flag.name);
  }
  known.emplace_back("--help");
  const std::string typed =
      option.original_tokens.empty() ? option.string_key : option.original_tokens.front();
  throw InputError({command.name}, unknown("flag", typed.substr(0, typed.find('=')), known));
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : command_(command) {
  for (const po::option& option : parsed(command, words)) {
    const std::string value = option.value.empty() ? "" : option.value.front();
    if (option.position_key >= 0) {
      std::error_code ignored;
      const bool is_setting = has("set") && value.find('=') != std::string::npos &&
                              !std::filesystem::exists(value, ignored);
      if (operand_ || command.operand.empty() || is_setting) {
        throw InputError("unexpected " + in_quotes(value) +
                         (is_setting ? "; each KEY=VALUE needs its own --set" : "") +
                         "; usage: " + usage_line(command));
      }
      operand_ = value;
      continue;
    }
    const Flag& flag = flag_for(option, command);
    const Origin origin{"--" + flag.name};
    if (!flag.value.empty() && (value.empty() || value.starts_with("--"))) {
      throw InputError(origin, "expected " + flag.value + " after it, got " + in_quotes(value));
    }
    if (has(flag.name) && !flag.repeats && !flag.value.empty()) {
      throw InputError(origin, "given twice; expected it once");
    }
    values_[flag.name].push_back(value);
  }
  if (!operand_ && !command.operand.empty() && !command.operand.starts_with('[')) {
    throw InputError("expected " + command.operand + "; usage: " + usage_line(command));
  }
}

bool Arguments::takes(const std::string& flag) const {
  return contains(names_of(command_.flags), flag);
}

std::vector<std::string> Arguments::all(const std::string& flag) const {
  return has(flag) ? values_.at(flag) : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(const std::string& flag) const {
  if (!has(flag)) return std::nullopt;
  return values_.at(flag).back();
}

std::optional<std::uint64_t> Arguments::whole_number(const std::string& flag, std::uint64_t low,
                                                     std::uint64_t high) const {
  const std::optional<std::string> typed = text(flag);
  if (!typed) return std::nullopt;
  const std::optional<std::uint64_t> number = parse_number<std::uint64_t>(trimmed(*typed));
  if (!number || *number < low || *number > high) {
    throw InputError({"--" + flag}, "expected a whole number from " + std::to_string(low) + " to " +
                                        std::to_string(high) + ", got " + in_quotes(*typed));
  }
  return number;
}

std::string usage_line(const Command& command) {
  return "coderack " + command.name + (command.operand.empty() ? "" : " " + command.operand) +
         " [FLAGS]";
}

std::string help_text(const Command& command) {
  std::ostringstream text;
  text << "Usage: " << usage_line(command) << "\n\n"
       << command.summary << ".\n\n"
       << described(command) << "\nExample:\n  coderack " << command.name << " " << command.example
       << "\n";
  return text.str();
}

}  // namespace sim
