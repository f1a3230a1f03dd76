#include "judge/service/service.h"

#include "base/environment.h"
#include "judge/classroom/course_store.h"
#include "judge/cluster/cluster_backend.h"
#include "judge/grading/preparation.h"
#include "judge/problem/generated_tests.h"
#include "judge/service/contests/contests.h"
#include "judge/service/installation.h"
#include "judge/service/queue/grading_queue.h"
#include "judge/service/recent_work.h"
#include "judge/support/disk/hash.h"
#include "judge/support/timestamp.h"
#include "sandbox/child_process.h"

namespace judge {
namespace {

using base::environment;

/// The kind that an environment variable forces.
template <typename Kind, std::size_t Count>
std::optional<Kind> forced(const char* variable, const std::array<Kind, Count>& kinds) {
  const auto wish = environment(variable);
  if (!wish) return std::nullopt;
  std::vector<std::string> names;
  for (const Kind kind : kinds) {
    if (names.emplace_back(name_of(kind)) == *wish) return kind;
  }
  throw InputError("{}: {}", variable, text::unknown("kind", *wish, names));
}

fs::path cache_folder() {
  return environment("JUDGE_CACHE").value_or(xdg_folder("XDG_CACHE_HOME", ".cache"));
}

Bytes cache_capacity() {
  const auto wish = environment("JUDGE_CACHE_SIZE");
  try {
    return wish ? parse_size(*wish) : base::mib(1024);
  } catch (const InputError& error) {
    throw InputError("JUDGE_CACHE_SIZE: {}", error.what());
  }
}

Workspace find_workspace(const std::optional<std::string>& named) {
  std::optional<Workspace> found;
  if (named) {
    found.emplace(*named);
  } else if (std::error_code deleted; !fs::current_path(deleted).empty()) {
    found = Workspace::enclosing(fs::current_path());
  }
  // The built-in problems stay read-only, however they were reached.
  std::error_code absent;
  return found && !fs::equivalent(found->root(), installed_data(), absent) ? *found
                                                                           : built_in_problems();
}

std::unique_ptr<cluster::ClusterBackend> connect(Service& service,
                                                 const cluster::NatsSettings& address) try {
  return std::make_unique<cluster::ClusterBackend>(
      cluster::ClusterBackend::Settings{
          .address = address,
          .sender = fmt::format("{}:{}", host_name(),
                                fs::weakly_canonical(service.history_path()).string()),
          .prepare =
              [&service](Problem& problem, const Progress& progress) {
                complete_package(service.host(), problem, progress);
              },
          .notice = std::bind_front(service.settings.report, "note"),
          .stop = service.settings.stop},
      service.languages(), service.cache());
} catch (const JudgeError& error) {
  throw JudgeError("{}\nWhat has no verdict stays pending; `judge rejudge --pending` finishes it.",
                   error.what());
}

/// The policy asks the same questions for each row of a list, so the answers are remembered.
AccessPolicy policy_for(Service& service, const User& user) {
  const Timestamp time = now();
  auto is_practice = [&service,
                      known = std::map<std::string, bool>()](const std::string& id) mutable {
    const auto [entry, is_new] = known.try_emplace(id, false);
    try {
      if (is_new && service.workspace().find(id))
        entry->second = service.problems().load(id)->is_for_practice;
    } catch (const InputError&) {
      return false;
    }
    return entry->second;
  };
  auto clock_of = [&service, user, time,
                   known = std::map<std::string, ContestClock>()](const Contest& it) mutable {
    if (!known.contains(it.id))
      known.try_emplace(it.id, it, read_state(service, it, user.name), user.name, time);
    return known.at(it.id);
  };
  return {user, std::move(is_practice),
          user.is_owner && !service.is_serving() ? Course() : service.course(), time,
          std::move(clock_of)};
}

}  // namespace

Service::Service(Settings with)
    : settings(std::move(with)), recent_work_(std::make_unique<RecentWork>()) {}
Service::~Service() = default;

ProblemStore& Service::problems() {
  if (problems_) return *problems_;
  std::vector<fs::path> trusted;
  for (const std::string& folder : settings.trusted_folders) {
    if (std::error_code absent; !fs::is_directory(folder, absent))
      throw InputError("--trust names {}, which is not a folder; check its path", folder);
    trusted.push_back(fs::canonical(folder));
  }
  const auto with_trusted = [this, trusted] {
    WorkspaceSettings all = workspace_settings();
    all.trusted_folders.insert(all.trusted_folders.end(), trusted.begin(), trusted.end());
    return all;
  };
  ProblemStore& store = problems_.emplace(
      find_workspace(settings.workspace ? settings.workspace : environment("JUDGE_WORKSPACE")),
      with_trusted);
  store.cache = [this]() -> const disk::Cache& { return cache(); };
  store.limits_of_tests = [this](const fs::path& it) {
    return histories().open()->limits_of_package(it);
  };
  course_ = std::make_unique<CourseStore>(store.workspace(), login_name(), settings.report);
  return store;
}

WorkspaceSettings Service::workspace_settings() {
  problems();
  return course_->settings();
}

Course Service::course() {
  problems();
  return course_->course();
}

void Service::adopt_time_zone() {
  try {
    problems();
  } catch (const InputError&) {
    return;  // A command that needs the workspace will say what is wrong.
  }
  course_->settings();
}

const Languages& Service::languages() {
  if (languages_) return *languages_;
  return languages_.emplace(std::vector{xdg_folder("XDG_CONFIG_HOME", ".config") / "languages.yaml",
                                        workspace().root() / "languages.yaml"});
}

fs::path Service::history_path() {
  if (const auto named = settings.history ? settings.history : environment("JUDGE_DB")) {
    if (named->empty()) throw InputError("--db is empty; give it a file's path");
    return *named;
  }
  if (workspace().is_read_only()) return xdg_folder("XDG_DATA_HOME", ".local/share") / "history.db";
  return workspace().root() / ".judge" / "history.db";
}

HistoryPool& Service::histories() {
  if (!histories_) histories_ = std::make_unique<HistoryPool>(history_path());
  return *histories_;
}

const disk::Cache& Service::cache() {
  if (cache_) return *cache_;
  return cache_.emplace(cache_folder(), cache_capacity(), environment("TMPDIR").value_or("/tmp"));
}

JudgeHost& Service::host() {
  if (host_) return *host_;
  sandbox::Host::Options options;
  options.defaults.helper = sandbox_helper();
  options.defaults.temporary_folder = environment("TMPDIR").value_or("/tmp");
  options.defaults.hidden = paths_to_hide();
  options.isolation = forced("JUDGE_ISOLATION", sandbox::kIsolations);
  options.accounting = forced("JUDGE_ACCOUNTING", sandbox::kAccountings);
  if (options.isolation == sandbox::Isolation::None)
    settings.report(
        "warning",
        "JUDGE_ISOLATION=none: programs run unconfined, and can read and change your files");
  host_ = std::make_unique<JudgeHost>(JudgeHost::Settings{options, cache(), settings.jobs},
                                      languages(), settings.stop);
  return *host_;
}

GradingQueue& Service::queue() {
  if (queue_) return *queue_;
  std::function<std::size_t()> cluster_capacity;
  std::function<std::set<std::string>()> offered_languages;
  if (settings.cluster) {
    auto backend = connect(*this, *settings.cluster);
    // A command sends far ahead, as workers may come later. A server must keep the order fair.
    cluster_capacity = [workers = backend.get(), least = is_serving() ? 1UL : 512UL] {
      return std::max(workers->capacity(), least);
    };
    offered_languages = [workers = backend.get()] { return workers->offered_languages(); };
    backend_ = std::move(backend);
  } else {
    backend_ = std::make_unique<LocalBackend>(host());
  }
  const auto local_capacity = [this](Bytes memory) { return host().jobs_for(memory); };
  const auto needs_every_test = [this](const std::string& id) {
    return course().gives_partial_credit(id);
  };
  queue_ = std::make_unique<GradingQueue>(
      GradingQueue::Settings{histories(), languages(), *backend_, local_capacity, cluster_capacity,
                             settings.stop, needs_every_test, offered_languages});
  return *queue_;
}

void Service::start_serving(std::int64_t max_pending_per_user) {
  for (const auto& [id, path] : workspace().problem_paths())
    packages_.insert(fs::weakly_canonical(path));
  course();
  course_->keep_last_good();
  uploads_ = std::make_unique<disk::TempFolder>();
  require_isolation(host(), "serving");
  histories().open_or_create();
  max_pending = max_pending_per_user;
  owner_token = disk::random_token();
  const auto find_problem = [this](const std::string& name) -> ProblemSnapshot {
    if (histories().open()->location_of_package(name) && !workspace().find(name))
      throw InputError("its package is outside the workspace; run `judge rejudge --pending`");
    if (!workspace().find(name)) return nullptr;
    ProblemSnapshot problem = problems().load(name);
    require_complete(*problem);
    return problem;
  };
  queue().start_serving(find_problem, std::bind_front(settings.report, "error"));
}

void Service::finish(const Progress& progress) {
  if (!host_) return;
  PrecompiledArtifacts& artifacts = host_->builder.precompiled();
  if (artifacts.is_busy()) progress("preparing faster compiles, just this once", 0, 0);
  artifacts.finish();
  const std::string language = artifacts.postponed();
  if (language.empty() || is_serving()) return;
  // The sandbox gives its cgroup back first, which it could not with another judge inside.
  queue_.reset();
  backend_.reset();
  host_.reset();
  try {
    sandbox::ChildProcess(
        {"setsid", "--fork", "nice", "-n", "19", fs::read_symlink("/proc/self/exe"), "-C",
         workspace().root(), "languages", "--precompile", language},
        {})
        .wait();
  } catch (const std::system_error&) {
    return;  // Compiles are only slower without it.
  }
}

void Service::register_package(const Package& package) {
  if (is_serving() || !packages_.insert(package.location).second) return;
  for (const std::string& warning : package.warnings) settings.report("warning", warning);
  if (host_) host_->sandbox.hide(package.location);
}

/// These may lie anywhere, even beneath /usr, which runs can otherwise read.
std::vector<std::string> Service::paths_to_hide() {
  std::vector<std::string> paths(packages_.begin(), packages_.end());
  paths.insert(paths.end(), {home_folder(), fs::absolute(cache_folder())});
  for (const fs::path& root : {workspace().root(), installed_data()}) {
    paths.push_back(root);
    for (const char* folder : Workspace::kFolders) paths.push_back(root / folder);
  }
  if (const fs::path roster = workspace_settings().roster_file; !roster.empty())
    paths.push_back(roster);
  for (const std::string& part : sqlite::parts_of(fs::absolute(history_path())))
    paths.push_back(part);
  return paths;
}

Caller::Caller(Service& called, const User& user, Progress on_progress)
    : service(called), access(policy_for(called, user)), progress(std::move(on_progress)) {}

}  // namespace judge
