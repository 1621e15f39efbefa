#include "domain/cli/progress_bar.hpp"

#include <algorithm>
#include <ostream>

namespace sim {

ProgressBar::ProgressBar(const Console& console, std::uint64_t total)
    : terminal_(console.terminal), total_(total) {
  draw();
}

ProgressBar::~ProgressBar() {
  if (drawn_width_ == 0) return;
  *terminal_ << '\r' << std::string(drawn_width_, ' ') << '\r' << std::flush;
}

void ProgressBar::advance() {
  constexpr std::chrono::milliseconds redraw_after{100};
  ++done_;
  if (done_ == total_ || Clock::now() - drawn_ >= redraw_after) draw();
}

void ProgressBar::draw() {
  if (terminal_ == nullptr || total_ == 0) return;
  constexpr std::size_t cells = 30;
  drawn_ = Clock::now();
  const double share = static_cast<double>(done_) / static_cast<double>(total_);
  const auto filled = static_cast<std::size_t>(share * cells);
  std::string line = "[" + std::string(filled, '#') + std::string(cells - filled, '.') + "] " +
                     std::to_string(done_) + "/" + std::to_string(total_);
  if (done_ > 0) {
    const double spent = std::chrono::duration<double>(drawn_ - started_).count();
    line += ", " + std::to_string(static_cast<std::uint64_t>(spent / share - spent)) + " s left";
  }
  drawn_width_ = std::max(drawn_width_, line.size());
  line.resize(drawn_width_, ' ');
  *terminal_ << '\r' << line << std::flush;
}

}  // namespace sim
