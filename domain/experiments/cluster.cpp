#include "domain/experiments/cluster.hpp"

#include <cstdlib>

#include "domain/formats/input_error.hpp"

#ifdef CODERACK_HAS_MPI
#include <boost/mpi/collectives/broadcast.hpp>
#include <boost/mpi/collectives/gather.hpp>
#include <boost/mpi/environment.hpp>
#include <boost/serialization/string.hpp>
#endif

namespace sim {

int Cluster::launched() {
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* size = std::getenv(name))
      return static_cast<int>(std::strtol(size, nullptr, 10));
  }
  return std::getenv("PMIX_RANK") != nullptr ? 0 : 1;
}

#ifdef CODERACK_HAS_MPI

namespace {

namespace mpi = boost::mpi;

class MpiCluster final : public Cluster {
 public:
  [[nodiscard]] int rank() const override { return world_.rank(); }
  [[nodiscard]] int size() const override { return world_.size(); }
  std::vector<std::string> gather(const std::string& own) override {
    std::vector<std::string> all;
    mpi::gather(world_, own, all, 0);
    return all;
  }
  std::string broadcast(std::string text) override {
    mpi::broadcast(world_, text, 0);
    return text;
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
      "install Boost.MPI (Debian: libboost-mpi1.81-dev) and build it again");
}

#endif

}  // namespace sim
