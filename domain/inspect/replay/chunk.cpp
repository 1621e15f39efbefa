#include "domain/inspect/replay/chunk.hpp"

#include <zlib.h>

#include <algorithm>
#include <new>

#include "domain/formats/base64.hpp"

namespace sim {
namespace {

/// Several times zlib's window, so that starting afresh costs little.
constexpr std::size_t piece_bytes = std::size_t{128} << 10U;
constexpr std::size_t enough_at_once = std::size_t{2} << 20U;
/// A middling level, as packing holds up the run.
constexpr int compression_level = 5;

// With room enough, zlib fails only for lack of memory.

std::string deflated(std::string_view plain) {
  uLongf size = compressBound(plain.size());
  std::string bytes(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(bytes.data()), &size,
                reinterpret_cast<const Bytef*>(plain.data()), plain.size(),
                compression_level) != Z_OK)
    throw std::bad_alloc();
  return bytes.substr(0, size);
}

std::string inflated(std::string_view bytes, uLongf size) {
  std::string plain(size, '\0');
  if (uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                 reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != Z_OK)
    throw std::bad_alloc();
  return plain;
}

}  // namespace

void Chunk::add(std::string_view bytes) {
  pending_ += bytes;
  if (pending_.size() < piece_bytes) return;
  pieces_.push_back({pending_from_, pending_from_ + pending_.size(), deflated(pending_)});
  pending_from_ += pending_.size();
  pending_.clear();
}

std::string Chunk::packed() const {
  std::string lines;
  for (const Piece& piece : pieces_) lines += to_base64(piece.deflated) + "\n";
  return pending_.empty() ? lines : lines + to_base64(deflated(pending_)) + "\n";
}

std::string Chunk::after(std::size_t offset) const {
  std::string bytes;
  for (auto piece = std::ranges::upper_bound(pieces_, offset, {}, &Piece::end);
       piece != pieces_.end(); offset = piece++->end) {
    bytes.append(inflated(piece->deflated, piece->end - piece->begin), offset - piece->begin);
    if (bytes.size() >= enough_at_once) return bytes;
  }
  return bytes.append(pending_, std::min(offset - pending_from_, pending_.size()));
}

}  // namespace sim
