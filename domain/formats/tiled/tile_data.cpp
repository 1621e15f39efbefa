#include <zlib.h>
#include <zstd.h>

#include <boost/endian/conversion.hpp>

#include "domain/formats/base64.hpp"
#include "domain/formats/text.hpp"
#include "domain/formats/tiled/syntax.hpp"

namespace sim::tiled {
namespace {

using Bytes = std::vector<unsigned char>;

/// Never makes more than `size` bytes, whatever the data claims.
Bytes unpacked(Bytes packed, std::string_view compression, std::size_t size, const Origin& origin) {
  if (compression.empty()) return packed;
  Bytes bytes(size);
  bool is_whole = false;
  if (compression == "zstd") {
    is_whole = ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) == size;
  } else if (compression == "zlib" || compression == "gzip") {
    constexpr int either_header = MAX_WBITS + 32;
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(size)};
    is_whole = inflateInit2(&stream, either_header) == Z_OK &&
               inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
  } else {
    throw InputError(
        origin, "unknown compression " + in_quotes(compression) + "; expected zlib, gzip or zstd");
  }
  if (!is_whole) {
    throw InputError(origin, "its " + std::string(compression) +
                                 " data is damaged, or does not hold " + std::to_string(size / 4) +
                                 " tiles");
  }
  return bytes;
}

std::vector<std::uint32_t> from_csv(std::string_view text, const Origin& origin) {
  std::vector<std::uint32_t> gids;
  constexpr std::string_view gaps = ", \t\n";
  for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(gaps, start);
    const std::string_view field = text.substr(start, end - start);
    const std::optional<std::uint32_t> gid = parse_number<std::uint32_t>(field);
    if (!gid) throw InputError(origin, "expected a tile's number, got " + in_quotes(field));
    gids.push_back(*gid);
    start = text.find_first_not_of(gaps, end);
  }
  return gids;
}

}  // namespace

std::vector<std::uint32_t> decode_tiles(std::string_view text, std::string_view encoding,
                                        std::string_view compression, std::size_t count,
                                        const Origin& origin) {
  if (encoding == "csv") return from_csv(text, origin);
  if (encoding != "base64")
    throw InputError(origin,
                     "unknown encoding " + in_quotes(encoding) + "; expected csv or base64");
  std::optional<Bytes> packed = from_base64(text);
  if (!packed) throw InputError(origin, "its data is not base64");
  const Bytes bytes = unpacked(std::move(*packed), compression, 4 * count, origin);
  std::vector<std::uint32_t> gids(bytes.size() / 4);
  for (std::size_t index = 0; index < gids.size(); ++index)
    gids[index] = boost::endian::load_little_u32(&bytes[4 * index]);
  return gids;
}

}  // namespace sim::tiled
