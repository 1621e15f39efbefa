#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sim {

/// Bytes that only grow, kept compressed in pieces that end where an addition did.
class Chunk {
 public:
  void add(std::string_view bytes);
  /// A line of base64 for each piece, which is a zlib stream.
  [[nodiscard]] std::string packed() const;
  /// What follows that many bytes, or the first few megabytes of it.
  [[nodiscard]] std::string after(std::size_t offset) const;

 private:
  struct Piece {
    std::size_t begin;
    std::size_t end;
    std::string deflated;
  };

  std::vector<Piece> pieces_;
  std::size_t pending_from_ = 0;
  std::string pending_;  ///< too little to compress yet
};

}  // namespace sim
