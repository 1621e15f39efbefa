#include "domain/formats/base64.hpp"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace sim {

namespace iterators = boost::archive::iterators;

std::string to_base64(std::string_view bytes) {
  using Digits = iterators::base64_from_binary<
      iterators::transform_width<std::string_view::const_iterator, 6, 8>>;
  std::string text(Digits{bytes.begin()}, Digits{bytes.end()});
  return text.append((3 - bytes.size() % 3) % 3, '=');
}

std::optional<std::vector<unsigned char>> from_base64(std::string_view text) {
  using Bytes = iterators::transform_width<iterators::binary_from_base64<const char*>, 8, 6>;
  std::string digits{text};
  std::erase_if(digits, [](char letter) {
    return letter == ' ' || letter == '\n' || letter == '\t' || letter == '=';
  });
  std::vector<unsigned char> bytes(digits.size() * 6 / 8);
  try {
    std::copy_n(Bytes{digits.c_str()}, bytes.size(), bytes.begin());
  } catch (const iterators::dataflow_exception&) {
    return std::nullopt;
  }
  return bytes;
}

}  // namespace sim
