#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace cr::detail {

/// Builds one line of JSON in a reused buffer. Boost.JSON would be the engine's only dependency
/// that has to be linked.
class JsonLine {
 public:
  JsonLine(std::string& buffer, std::string_view event);

  JsonLine& key(std::string_view name);
  JsonLine& value(std::string_view text);
  JsonLine& value(const char* text) { return value(std::string_view{text}); }
  /// To three decimals; null if it is not finite.
  JsonLine& value(float number);
  template <std::integral Integer>
  JsonLine& value(Integer number) {
    if constexpr (std::same_as<Integer, bool>) {
      return raw(number ? "true" : "false");
    } else {
      return integer(static_cast<std::int64_t>(number));
    }
  }
  template <class Value>
  JsonLine& add(std::string_view name, const Value& content) {
    return key(name).value(content);
  }
  /// `bracket` is [ or {, and the matching one for close().
  JsonLine& open(char bracket);
  JsonLine& close(char bracket);

  /// The whole line, which lasts until the buffer is used again.
  std::string_view finish();

 private:
  JsonLine& raw(std::string_view text);
  JsonLine& integer(std::int64_t number);

  std::string& text_;
};

}  // namespace cr::detail
