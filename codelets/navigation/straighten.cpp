#include "codelets/navigation/search.hpp"

namespace cr::stock::routes {

void Search::straighten() {
  int steps = steps_per_codelet;
  if (finish_stage_ == FinishStage::read_back && !read_back(steps)) return;
  cut_corners(steps);
}

bool Search::read_back(int& steps) {
  const auto add = [&](Vec3 point, float cost_to_go) {
    if (corners_.empty() || corners_.back().point != point) corners_.push_back({point, cost_to_go});
  };
  const bool is_straight = corners_.empty() && best_last_ == nothing;
  if (corners_.empty()) {
    add(to_.point, is_straight ? 0 : -distance(to_.point, to_.entry));
    if (!is_straight) add(to_.entry, 0);
  }
  for (; best_last_ != nothing; best_last_ = visits_[best_last_].parent) {
    if (steps-- == 0) return false;
    add(graph_->place(visits_[best_last_].node), best_cost_ - visits_[best_last_].cost);
  }
  if (!is_straight) add(from_.entry, best_cost_);
  add(from_.point, best_cost_ + distance(from_.point, from_.entry));

  finish_stage_ = FinishStage::cut;
  route_.push_back(from_.point);
  anchor_ = corners_.size() - 1;
  reached_ = anchor_ == 0 ? 0 : anchor_ - 1;
  sweep_ = {};
  return true;
}

// From the corner last kept, looks past one corner after another for as long as the straight way
// is clear and no slower.
void Search::cut_corners(int& steps) {
  while (reached_ > 0) {
    const Corner& anchor = corners_[anchor_];
    const Corner& beyond = corners_[reached_ - 1];
    if (sweep_.from != anchor.point || sweep_.to != beyond.point)
      sweep_ = {anchor.point, beyond.point};
    const Progress progress = terrain_->sweep(sweep_, steps);
    if (progress == Progress::unfinished) return;
    const float toll = tolls_.between(anchor.point, beyond.point);
    const float cost = distance(anchor.point, beyond.point) * sweep_.slowest + toll;
    constexpr float within_rounding = 1.001F;
    const bool is_no_slower = (sweep_.slowest <= fastest_ && toll == 0) ||
                              cost <= within_rounding * (anchor.cost_to_go - beyond.cost_to_go);
    if (progress == Progress::blocked || !is_no_slower) {
      anchor_ = reached_;
      route_.push_back(corners_[anchor_].point);
    }
    --reached_;
  }
  route_.push_back(to_.point);
  end(RouteStatus::found);
}

}  // namespace cr::stock::routes
