#include "domain/cli/plugin_input.hpp"

#include <boost/json/value.hpp>

#include "domain/brains/plugins/plugins.hpp"
#include "domain/formats/text_file.hpp"

namespace sim {

Flag plugin_flag() {
  return {"plugin", "FILE", "load a set of your own from a shared library; repeatable", true};
}

boost::json::array plugins_json() {
  boost::json::array all;
  for (const LoadedPlugin& plugin : loaded_plugins())
    all.push_back({{"set", plugin.set.name()}, {"file", valid_utf8(plugin.file)}});
  return all;
}

std::string plugins_text() {
  std::string text;
  for (const LoadedPlugin& plugin : loaded_plugins())
    text += ", with the plug-in " + plugin.set.name() + " (" + plugin.file + ")";
  return text;
}

}  // namespace sim
