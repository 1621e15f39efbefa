#include "domain/cli/cli.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <ostream>
#include <system_error>

#include "domain/cli/columns.hpp"
#include "domain/cli/command.hpp"
#include "domain/cli/plugin_loader.hpp"
#include "domain/cli/printable_stream.hpp"
#include "domain/experiments/result_text.hpp"
#include "domain/formats/input_error.hpp"
#include "domain/formats/spelling.hpp"
#include "domain/scenario/built_ins.hpp"

namespace sim {
namespace {

constexpr int status_failed = 1;
constexpr int status_bad_input = 2;

const std::vector<Command>& commands() {
  static const std::vector<Command> all{run_command(),   view_command(),       why_command(),
                                        audit_command(), batch_command(),      compare_command(),
                                        tune_command(),  tournament_command(), path_command(),
                                        check_command(), show_command(),       list_command()};
  return all;
}

const Command& command_named(const std::string& name) {
  for (const Command& command : commands()) {
    if (command.name == name) return command;
  }
  Names known = names_of(commands());
  known.insert(known.end(), {"--help", "--version"});
  throw InputError(unknown("command", name, known));
}

std::string overview() {
  Rows rows;
  for (const Command& command : commands()) {
    rows.push_back({command.name + " " + command.operand, command.summary});
  }
  return "Usage: coderack COMMAND [FLAGS]\n\n"
         "Simulates squads whose every decision is made by codelets.\n\nCommands:\n" +
         in_columns(rows) + "\nSCENARIO is a TOML file or a built-in's name (default " +
         std::string(default_scenario) +
         ").\n`coderack COMMAND --help` lists a command's flags; `coderack --version` gives the "
         "version.\n";
}

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

/// Its results then go to stderr.
bool writes_a_file_to_stdout(const Arguments& arguments) {
  const auto count =
      std::ranges::count_if(std::array{"trace", "replay", "out", "report"},
                            [&](const char* flag) { return arguments.text(flag) == "-"; });
  if (count + (arguments.has("json") ? 1 : 0) > 1)
    throw InputError(
        "only one output can go to stdout, whether by - or by --json; give a file's name");
  return count > 0;
}

void dispatch(const std::vector<std::string>& words, const Console& console) {
  if (words.empty()) throw InputError("expected a command\n\n" + overview());
  const std::string& first = words.front();
  const std::vector<std::string> rest(words.begin() + 1, words.end());
  if (first == "--version") {
    console.out << "coderack " << version() << "\n";
  } else if (first == "help" || asks_for_help(first)) {
    console.out << (rest.empty() ? overview() : help_text(command_named(rest.front())));
  } else if (std::any_of(rest.begin(), rest.end(), asks_for_help)) {
    console.out << help_text(command_named(first));
  } else {
    const Command& command = command_named(first);
    const Arguments arguments(command, rest);
    const Plugins plugins(load_plugins(arguments.all("plugin")));
    command.run(arguments, writes_a_file_to_stdout(arguments)
                               ? Console{console.err, console.err, console.terminal}
                               : console);
  }
}

}  // namespace

int run_cli(const std::vector<std::string>& words, const Console& console) {
  PrintableStream out{console.out};
  PrintableStream err{console.err};
  try {
    dispatch(words, {out, err, console.terminal});
    if (!out.flush()) {
      throw std::system_error(errno, std::generic_category(), "cannot write to standard output");
    }
    return 0;
  } catch (const InputError& error) {
    err << "coderack: " << error.what() << "\n";
    return status_bad_input;
  } catch (const std::exception& error) {
    err << "coderack: " << error.what() << "\n";
    return status_failed;
  }
}

}  // namespace sim
