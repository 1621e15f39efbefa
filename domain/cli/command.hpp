#pragma once

#include <string>
#include <vector>

#include "domain/cli/arguments.hpp"
#include "domain/cli/cli.hpp"

namespace sim {

struct Command {
  std::string name;
  std::string operand;  ///< as in its usage line, where brackets make it optional; may be empty
  std::string summary;
  std::vector<Flag> flags;
  std::string example;  ///< the words after its name
  /// Throws InputError for bad usage or input.
  void (*run)(const Arguments&, const Console&);
};

Command run_command();
Command view_command();
Command batch_command();
Command compare_command();
Command tune_command();
Command tournament_command();
Command path_command();
Command check_command();
Command show_command();
Command why_command();
Command audit_command();
Command list_command();

}  // namespace sim
