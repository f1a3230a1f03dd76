#include "judge/grading/gate.h"

#include "sandbox/sandbox.h"

namespace judge {

Gate::Pass::Pass(Gate& gate, std::stop_token stop) : gate_(gate), stop_(std::move(stop)) {
  std::unique_lock lock(gate_.mutex_);
  if (!gate_.changed_.wait(lock, stop_, [&] { return gate_.loners_.empty(); }))
    throw sandbox::Stopped();
  ++gate_.in_use_;
}

Gate::Pass::~Pass() {
  const std::scoped_lock lock(gate_.mutex_);
  if (is_in_use_) --gate_.in_use_;
  if (place_) gate_.loners_.erase(*place_);
  gate_.changed_.notify_all();
}

void Gate::Pass::go_alone(std::size_t rank) {
  if (place_) return;
  std::unique_lock lock(gate_.mutex_);
  place_ = gate_.loners_.insert(rank);
  is_in_use_ = false;
  --gate_.in_use_;
  gate_.changed_.notify_all();
  const auto is_my_turn = [&] { return gate_.in_use_ == 0 && place_ == gate_.loners_.begin(); };
  if (!gate_.changed_.wait(lock, stop_, is_my_turn)) throw sandbox::Stopped();
  is_in_use_ = true;
  ++gate_.in_use_;
}

}  // namespace judge
