#include "domain/cli/file_kind.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "domain/formats/text.hpp"
#include "domain/formats/text_file.hpp"
#include "domain/inspect/trace_file.hpp"

namespace sim {
namespace {

constexpr std::size_t telling_bytes = std::size_t{1} << 20U;

bool mentions(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [&](auto part) { return text.find(part) != text.npos; });
}

/// An output may have been cut short even within its first words.
bool opens_with(std::string_view text, std::string_view start) {
  return text.starts_with(start) || (!text.empty() && start.starts_with(text));
}

std::string without_any(std::string_view letters, std::string_view text) {
  std::string rest{text};
  std::erase_if(rest, [&](char letter) { return letters.find(letter) != letters.npos; });
  return rest;
}

FileKind kind_of_json(std::string_view text) {
  const std::string json = without_any(" \t\n", text);
  if (opens_with(json, R"({"event":"trace")")) return FileKind::trace;
  if (text.starts_with(R"({"format":)")) return FileKind::record;
  if (mentions(json, {R"("layers":)", R"("tileheight":)", R"("tiles":)", R"("type":"template")"}))
    return FileKind::tiled;
  if (mentions(json, {R"("format":)"}) && mentions(json, {R"("digest":)"})) return FileKind::record;
  // A host that writes its own trace may leave out the header.
  if (mentions(json, {R"("event":)"}) && mentions(json, {R"("tick":)", R"("event":"map")"}))
    return FileKind::trace;
  return FileKind::unknown;
}

FileKind kind_of_markup(std::string_view text) {
  // The empty icon tells our pages from other HTML.
  if (text.starts_with("<!doctype html>"))
    return mentions(text, {"data:,"}) ? FileKind::page : FileKind::unknown;
  return mentions(text, {"<tileset", "<layer", "<objectgroup", "<template>"}) ? FileKind::tiled
                                                                              : FileKind::unknown;
}

/// Whether the first line that is no comment is a [table] or a key = value.
bool looks_like_toml(std::string_view text) {
  for (const std::string_view line : split(text, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t start = line.find_first_not_of('[');
    const std::size_t end =
        line.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.\"' \t", start);
    return end != line.npos && end > start && line[end] == (start > 0 ? ']' : '=');
  }
  return false;
}

FileKind kind_of_content(std::string_view start) {
  const std::string text = lower_case(trimmed(start));
  if (start.starts_with("coderack snapshot\n")) return FileKind::snapshot;
  if (start.starts_with("\177ELF")) return FileKind::plugin;
  if (text.starts_with('{')) return kind_of_json(text);
  if (text.starts_with('<')) return kind_of_markup(text);
  // A spreadsheet may have saved it with quotes or another separator.
  if (opens_with(without_any(",;\t\"", text), "seedendwinner")) return FileKind::results;
  const std::string words = without_any(" \t", text);
  if (words.starts_with("version1")) return FileKind::queries;
  if (looks_like_toml(text)) return FileKind::scenario;
  if (mentions(words, {"\nmap\n"}) && mentions(words, {"height"})) return FileKind::map;
  return FileKind::unknown;
}

FileKind kind_of_extension(const std::filesystem::path& path) {
  using enum FileKind;
  static const std::map<std::string, FileKind> kinds{
      {".html", page},   {".htm", page},      {".jsonl", trace}, {".ndjson", trace},
      {".csv", results}, {".toml", scenario}, {".map", map},     {".scen", queries},
      {".tmx", tiled},   {".tmj", tiled},     {".tsx", tiled},   {".tsj", tiled},
      {".tx", tiled},    {".tj", tiled},      {".so", plugin},   {".dylib", plugin}};
  const auto found = kinds.find(lower_case(path.extension().string()));
  return found == kinds.end() ? unknown : found->second;
}

}  // namespace

FileKind kind_of_file(const std::filesystem::path& path) {
  if (TraceFile file{path}; file.is_compressed()) {
    std::string start(telling_bytes, '\0');
    file.exceptions({});
    start.resize(file.read(start.data(), telling_bytes).gcount());
    return kind_of_content(start) == FileKind::trace ? FileKind::trace : FileKind::unknown;
  }
  const FileKind kind = kind_of_content(read_text_start(path, telling_bytes));
  return kind != FileKind::unknown ? kind : kind_of_extension(canonical(path));
}

std::string_view noun_for(FileKind kind) {
  switch (kind) {
    case FileKind::page:
      return "a page";
    case FileKind::trace:
      return "a trace";
    case FileKind::results:
      return "a table of results";
    case FileKind::record:
      return "a record of results";
    case FileKind::scenario:
      return "a scenario or other TOML";
    case FileKind::map:
      return "a map";
    case FileKind::queries:
      return "a map's path queries";
    case FileKind::tiled:
      return "a Tiled map, tileset or template";
    case FileKind::snapshot:
      return "a snapshot";
    case FileKind::plugin:
      return "a plug-in or other program";
    case FileKind::unknown:
      break;
  }
  return "something else";
}

}  // namespace sim
