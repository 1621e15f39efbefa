#include "domain/experiments/cluster.hpp"

#include <cstdlib>

#include "domain/formats/input_error.hpp"

#ifdef CODERACK_HAS_MPI
#include <boost/mpi/collectives/broadcast.hpp>
#include <boost/mpi/collectives/gather.hpp>
#include <boost/mpi/environment.hpp>
#include <boost/serialization/string.hpp>
#include <boost/serialization/utility.hpp>
#include <boost/serialization/vector.hpp>

// The structured bindings fail to compile if a struct gains a member that is not sent.
namespace boost::serialization {

template <class Archive>
void serialize(Archive& archive, sim::TeamResult& team, unsigned /*version*/) {
  auto& [name, capacity, alive, dead, fled, score, codelets, counts] = team;
  archive& name& capacity& alive& dead& fled& score& codelets& counts;
}

template <class Archive>
void serialize(Archive& archive, sim::BehaviourCounts& counts, unsigned /*version*/) {
  for (const auto& stage : sim::behaviour_stages) archive& counts.*stage.second;
}

template <class Archive>
void serialize(Archive& archive, sim::Ledger& ledger, unsigned /*version*/) {
  for (const auto& column : sim::ledger_columns) archive& ledger.*column.second;
}

template <class Archive>
void serialize(Archive& archive, sim::RunResult& result, unsigned /*version*/) {
  auto& [end, winner, ticks, hash, codelets, teams, behaviours, details, timeline, scores, things,
         goals, ledgers, cause, decisive_goal] = result;
  bool has_winner = winner.has_value();
  archive& end& has_winner& ticks& hash& codelets& teams& behaviours& goals& ledgers;
  if (has_winner) archive&(winner ? *winner : winner.emplace());
}

template <class Archive>
void serialize(Archive& archive, sim::Share& share, unsigned /*version*/) {
  archive& share.fingerprint& share.results& share.failure;
}

}  // namespace boost::serialization
#endif

namespace sim {

int Cluster::launched() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* size = std::getenv(name))
      return static_cast<int>(std::strtol(size, nullptr, 10));
  }
  if (std::getenv("PMIX_RANK") != nullptr) return 0;
  // A batch script has Slurm's variables too, but is task 0 of no step.
  const auto number_in = [](const char* name) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::strtol(text, nullptr, 10) : -1;
  };
  const long task = number_in("SLURM_PROCID");
  const long tasks_in_step = number_in("SLURM_STEP_NUM_TASKS");
  const long tasks = tasks_in_step < 0 && number_in("SLURM_STEP_ID") >= 0
                         ? number_in("SLURM_NTASKS")
                         : tasks_in_step;
  if (task > 0 || (task == 0 && tasks > 1)) {
    throw InputError(
        "srun has started several tasks without PMI, so each would run the whole batch. Use mpirun "
        "or srun --mpi=pmix; "
        "or if each has seeds of its own, put `env -u SLURM_PROCID` before coderack");
  }
  return 1;
}

#ifdef CODERACK_HAS_MPI

namespace {

namespace mpi = boost::mpi;

class MpiCluster final : public Cluster {
 public:
  [[nodiscard]] int rank() const override { return world_.rank(); }
  [[nodiscard]] int size() const override { return world_.size(); }
  std::vector<Share> gather(const Share& own) override {
    std::vector<Share> all;
    mpi::gather(world_, own, all, 0);
    return all;
  }
  Round broadcast(Round round) override {
    mpi::broadcast(world_, round.first, 0);
    mpi::broadcast(world_, round.end, 0);
    mpi::broadcast(world_, round.settings, 0);
    return round;
  }

 private:
  // An error is agreed on and then thrown by all, so there is no need to abort.
  mpi::environment environment_{mpi::threading::funneled, /*abort_on_exception=*/false};
  mpi::communicator world_;
};

}  // namespace

std::unique_ptr<Cluster> Cluster::join() {
  return launched() == 1 ? nullptr : std::make_unique<MpiCluster>();
}

#else

std::unique_ptr<Cluster> Cluster::join() {
  if (launched() == 1) return nullptr;
  throw InputError(
      "this coderack was built without MPI, so each process would run the whole batch; "
      "install Boost.MPI (libboost-mpi-dev; on Debian 12, libboost-mpi1.81-dev) and build it "
      "again");
}

#endif

}  // namespace sim
