# The one catalogue of translations. tests/manual/catalogue_test.py checks that it is complete.

# The pages' words, in English and in Korean. A template has each as {{t.KEY}}.
pages:
  AC: [Accepted, 정답]
  WA: [Wrong answer, 오답]
  TLE: [Time limit exceeded, 시간 초과]
  MLE: [Memory limit exceeded, 메모리 초과]
  OLE: [Output limit exceeded, 출력 초과]
  RTE: [Run-time error, 런타임 오류]
  CE: [Compile error, 컴파일 오류]
  JE: [Judge error, 채점 오류]
  status_400: [That cannot be used, 잘못된 요청입니다]
  status_401: [You have been signed out, 로그아웃되었습니다]
  status_403: [Not allowed, 권한이 없습니다]
  status_404: [Not found, 찾을 수 없습니다]
  status_405: [Not allowed, 허용되지 않는 요청입니다]
  status_413: [Too large, 너무 큽니다]
  status_429: [Too many at once, 요청이 너무 많습니다]
  status_500: [The judge has failed, 채점기에 오류가 났습니다]
  status_503: [Not available, 지금은 이용할 수 없습니다]
  add_mark: [Add the mark, 첨삭 추가]
  add_test: [Add the test, 테스트 추가]
  added: [Added, 추가했습니다]
  after: [After, 재채점 후]
  allowances: [more for slower languages, 느린 언어는 추가 시간]
  announcement: [Announcement, 공지]
  answer: [Answer, 답변]
  answer_asker: [Answer, 질문자에게 답변]
  answer_everyone: [Answer for everyone, 모두에게 답변]
  any: [All, 전체]
  any_language: [Detect it, 자동 감지]
  assignments: [Assignments, 과제]
  attachments: [Attachments, 첨부 파일]
  bad_token:
    - That token is not valid. Ask the owner for a new one.
    - 유효하지 않은 토큰입니다. 관리자에게 새 토큰을 요청하세요.
  before: [Before, 재채점 전]
  best: [The best, 최고 점수]
  cancel: [Cancel, 취소]
  cannot_grade:
    - "This problem's own programs fail, so its submissions cannot be graded."
    - 문제에 딸린 프로그램에 오류가 있어 제출을 채점할 수 없습니다.
  changes: [Verdicts or scores that change, 결과나 점수가 바뀌는 제출]
  clarifications: [Clarifications, 질문과 공지]
  clean:
    - Sanitizers find no memory error or undefined behaviour on this input.
    - 이 입력에서는 메모리 오류나 정의되지 않은 동작이 발견되지 않았습니다.
  close:
    - A test ended near the time limit. The fastest attempt counts.
    - 시간 제한에 가까운 테스트가 있습니다. 가장 빠른 실행 결과를 반영했습니다.
  close_link: [Close the link, 링크 닫기]
  closed: [closed, 종료]
  closes: [Closes, 제출 종료]
  comment: [Comment, 의견]
  contest: [Contest, 대회]
  contest_ended: [The contest has ended, 대회가 끝났습니다]
  contest_running: [Time left, 남은 시간]
  contest_upcoming: [Starts in, 시작까지]
  contests: [Contests, 대회]
  count: [Count, 반영 기준]
  counts: [counts, 반영됨]
  deadline: [Deadline, 마감]
  diagnosis: [Where it goes wrong, 문제가 생긴 곳]
  dialogue: ["Dialogue (> program, < interactor)", "주고받은 내용 (> 프로그램, < 인터랙터)"]
  display_name:
    - Team name for the standings (optional)
    - 순위표에 표시할 팀 이름 (선택)
  download: [Download, 내려받기]
  drop_download: [Drop the platform's zip file here, 학습 플랫폼에서 받은 zip 파일을 여기에 놓으세요]
  duplicate: [A test has this input already, 같은 입력의 테스트가 이미 있습니다]
  duration: [Duration, 진행 시간]
  editor_keys:
    - "Ctrl-Enter submits, and Ctrl-Shift-Enter tries. Esc and then Tab leaves the editor. A draft is kept in this browser."
    - "Ctrl-Enter는 제출, Ctrl-Shift-Enter는 실행입니다. Esc 다음에 Tab을 누르면 편집기를 벗어납니다. 작성 중인 코드는 이 브라우저에 저장됩니다."
  errors: [Standard error, 표준 오류]
  every_test: [Each test's time and memory, 테스트별 시간과 메모리]
  expected: [Expected, 정답 출력]
  explain: ["Why is it wrong?", "왜 틀렸을까요?"]
  explaining:
    - Looking for a small failing input. This may take half a minute.
    - 작은 반례를 찾고 있습니다. 30초쯤 걸릴 수 있습니다.
  explanation: [Why it fails, 틀린 이유]
  failed_first:
    - Users with a submission that failed here first
    - 이 테스트에서 처음 틀린 제출이 있는 사람
  failing_input: [The failing input, 실패한 입력]
  file: [File, 파일]
  file_changed:
    - A file has changed since you chose it. Choose it again.
    - 고른 뒤에 파일이 바뀌었습니다. 파일을 다시 고르세요.
  fill_and_download: [Fill it in and download, 성적을 채워서 내려받기]
  fill_sheet: [Send the grades back, 학습 플랫폼에 성적 올리기]
  filter: [Apply, 적용]
  for_owner: [Tests and rejudging, 테스트와 재채점]
  freezes: [Standings freeze, 순위표 프리즈]
  frozen: [frozen, 프리즈]
  grade: [Grade, 채점하기]
  gradebook: [Gradebook, 성적표]
  graded: [Graded, 채점한 제출]
  group: [Group, 그룹]
  handed_in: [Handed in, 제출자]
  have_token: [I have a token already, 이미 토큰이 있습니다]
  hidden: [This test is hidden., 비공개 테스트입니다.]
  hint: [Hint, 힌트]
  history: [History, 제출 기록]
  icpc_legend:
    - "+2 is a solve after two rejected tries, above its minute. −2 is two rejected tries."
    - "+2는 두 번 틀린 뒤의 정답이고, 그 아래는 맞힌 시각(분)입니다. −2는 두 번 틀렸다는 뜻입니다."
  import: [Grade a download, 내려받은 과제 채점]
  input: [Input, 입력]
  interactive: [Interactive, 인터랙티브]
  interactors_input: [The interactor's input, 인터랙터의 입력]
  join: [Join, 참가하기]
  joining: [Joining, 참가 신청]
  judged: [Judged, 채점 시각]
  judgements: [Judgements, 채점 이력]
  keep_token:
    - You have joined. Keep this token, as it is shown only once. With it you and your team can sign in elsewhere.
    - 참가했습니다. 이 토큰은 한 번만 표시되니 보관하세요. 팀원이나 다른 기기는 이 토큰으로 로그인합니다.
  kind: [Kind, 유형]
  language: [Language, 언어]
  last: [The last, 마지막 제출]
  last_good:
    - A file has a mistake, so its last good version is in use.
    - 파일에 오류가 있어 마지막으로 올발랐던 내용을 쓰고 있습니다.
  late: [late, 지각]
  late_penalty: [Late penalty, 지각 감점]
  line: [line, 줄]
  link_help:
    - Whoever has this link can make an account.
    - 이 링크를 가진 사람은 누구나 계정을 만들 수 있습니다.
  make_sample: [Make it a sample, 예제로 공개]
  make_sample_help: [Every contestant will see it., 모든 참가자가 볼 수 있게 됩니다.]
  mark: [Mark, 첨삭]
  marked_points: [Points to add (negative to take), 더할 점수 (감점은 음수)]
  memory: [Memory, 메모리]
  memory_limit: [Memory limit, 메모리 제한]
  newest: [Newest, 최신]
  next_pass: [The program starts again., 프로그램이 다시 실행됩니다.]
  no_points: [no points, 배점 없음]
  not_graded: [Files that will not be graded, 채점하지 않는 파일]
  not_handed_in: [Not handed in, 미제출]
  not_on_roster: [not on the roster, 명단에 없음]
  not_open: [not open yet, 공개 전]
  not_rejudged:
    - "These submissions could not be graded, and keep their verdicts:"
    - "다음 제출은 채점하지 못해 기존 결과가 유지됩니다:"
  not_yours:
    - This is not your fault. Tell the owner, who can rejudge it.
    - 제출한 코드의 잘못이 아닙니다. 관리자에게 재채점을 요청하세요.
  note: [Note, 비고]
  nothing: [Nothing here yet., 아직 아무것도 없습니다.]
  nothing_stored:
    - "This was a preview, and no verdict has changed."
    - 미리 보기이므로 실제 결과는 바뀌지 않았습니다.
  obstacles: [Tests that stop the most people, 가장 많이 틀린 테스트]
  offline:
    - The judge does not answer. Your code is still here; try again in a moment.
    - 채점기가 응답하지 않습니다. 코드는 그대로 있으니 잠시 뒤에 다시 시도하세요.
  older: [Older, 이전 기록]
  open: [open, 진행 중]
  open_link: [Make a link for joining, 참가 링크 만들기]
  opens: [Opens, 공개]
  optional_answer: [Answer (empty for the reference's), 정답 (비워 두면 모범 풀이의 출력)]
  optional_line: [Line (optional), 줄 번호 (선택)]
  optional_name: [Name (optional), 이름 (선택)]
  optional_pattern: [Pattern of the names (optional), 파일 이름 형식 (선택)]
  optional_sheet: [Worksheet or gradebook export (optional), 채점 워크시트나 성적부 파일 (선택)]
  or_file: ["Or files, or a zip", 또는 파일(여러 개나 zip 가능)]
  origin_file: [stored as files, 파일로 저장됨]
  origin_generated: [generated from problem.yaml, problem.yaml에서 생성됨]
  origin_inline: [written in problem.yaml, problem.yaml에 적혀 있음]
  original: [original, 원문]
  other_language: [한국어, English]
  output: [Output, 출력]
  overdue: [past due, 마감 지남]
  own_input: [Your own input, 직접 입력]
  own_statistics: [These figures cover only your own submissions., 내 제출만 집계한 결과입니다.]
  owner: [owner, 관리자]
  passed: [Tests passed, 통과한 테스트]
  penalty: [Penalty, 페널티]
  penalty_per_try: [Penalty minutes for a rejected try, 오답 한 번의 페널티(분)]
  pending: [Pending, 채점 대기]
  picture: [Picture of the input, 입력 그림]
  points: [Points, 배점]
  practice: [practice, 연습]
  preparing:
    - The judge is still running this problem's own programs. A limit or a sample may be missing until then.
    - 문제에 딸린 프로그램을 실행하고 있습니다. 끝날 때까지 제한이나 예제가 빠져 있을 수 있습니다.
  preview: [Preview, 미리 보기]
  print: [Print, 인쇄]
  print_help:
    - Use your browser's Print command to print this page, or to save it as a PDF.
    - 브라우저의 인쇄 기능으로 이 페이지를 인쇄하거나 PDF로 저장하세요.
  problem: [Problem, 문제]
  problems: [Problems, 문제]
  problems_at_start:
    - The problems appear here at the start.
    - 대회가 시작되면 문제가 여기에 나타납니다.
  program_reads: [The program reads, 프로그램이 읽는 내용]
  program_writes: [The program writes, 프로그램이 쓰는 내용]
  question: [Question, 질문]
  ran: ["It ran, and the output is not checked", 실행했지만 출력은 채점하지 않았습니다]
  reassigned: [Reassigned, 제출자 변경]
  redated: [Redated, 제출 시각 변경]
  rejudge: [Rejudge, 재채점]
  rejudge_all: [Rejudge all submissions, 모든 제출 재채점]
  rejudge_finished: [The rejudge has finished., 재채점이 끝났습니다.]
  rejudge_help: [Only what has changed is run., 바뀐 테스트만 실행합니다.]
  rejudge_preview: [Preview a rejudge, 재채점 미리 보기]
  remove_for_good: [Delete its files for good, 파일을 영구 삭제]
  remove_test: [Remove this test, 이 테스트 삭제]
  replace_source: ["Replace your code with the starter code?", "작성한 코드를 기본 코드로 바꿀까요?"]
  restored: [Restored, 무효 취소]
  reveal_all: [Reveal all, 모두 공개]
  reveal_next: [Reveal the next result, 다음 결과 공개]
  run_input: [Run on this input, 이 입력으로 실행]
  running: [Running…, 실행 중…]
  sample: [sample, 예제]
  score: [Score, 점수]
  scores: [Scores, 점수판]
  send: [Send, 보내기]
  sessions: [Signed-in browsers, 로그인된 브라우저]
  sessions_help:
    - Signing one out leaves the token and the other browsers as they are.
    - 하나를 로그아웃해도 토큰과 다른 브라우저는 그대로입니다.
  sheet: [The platform's worksheet or gradebook export, 학습 플랫폼의 채점 워크시트나 성적부 파일]
  show_frozen: [Show what contestants see, 참가자에게 보이는 순위]
  show_unfrozen: [Show the true results, 실제 순위 보기]
  sign_in: [Sign in, 로그인]
  sign_out: [Sign out, 로그아웃]
  signed_out:
    - You have been signed out. Load the page again to sign in; your draft is kept.
    - 로그아웃되었습니다. 페이지를 새로 고쳐 다시 로그인하세요. 작성 중인 코드는 저장되어 있습니다.
  since: [Since, 시작]
  skip: [Skip to the content, 본문으로 건너뛰기]
  slower: [Slower ones, 더 느린 풀이]
  smallest_input: [The smallest failing input found, 찾아낸 가장 작은 반례]
  solutions: [Others' solutions, 다른 사람의 풀이]
  solved: [Solved, 해결]
  solved_late: [Solved after the contest, 대회가 끝난 뒤에 푼 문제]
  solvers: [Solved by, 맞힌 사람]
  source: [Source, 소스 코드]
  staff: [staff, 운영진]
  stage_ended: [ended, 종료]
  stage_running: [running, 진행 중]
  stage_upcoming: [upcoming, 예정]
  stale: [stale, 재채점 필요]
  stale_help:
    - The problem has changed since this judgement.
    - 채점한 뒤에 문제가 바뀌었습니다.
  standings: [Standings, 순위표]
  standings_legend:
    - "?1 is one pending try, and ★ is the first solve."
    - "?1은 결과를 기다리는 제출 하나, ★는 첫 정답입니다."
  start_now: [Start now, 지금 시작]
  starter: [Starter code, 기본 코드]
  starts: [Starts, 시작]
  statistics: [Statistics, 통계]
  stuck:
    - "Of those, users who have not solved the problem"
    - 그중 아직 이 문제를 맞히지 못한 사람
  submission: [Submission, 제출]
  submissions: [Submissions, 제출 수]
  submit: [Submit, 제출]
  submitted: [Submitted, 제출 시각]
  test: [Test, 테스트]
  test_list: [Tests, 테스트 목록]
  testing: [Grading, 채점 중]
  tests: [Tests, 테스트 수]
  this_browser: [this browser, 이 브라우저]
  time: [Time, 시간]
  time_limit: [Time limit, 시간 제한]
  time_marked_late: ["time unknown, late", "시각 모름, 지각"]
  time_unknown: [time unknown, 시각 모름]
  times: [Times of accepted submissions, 정답 제출의 실행 시간]
  times_are_in: ["Time zone:", "시간대:"]
  to_contest: [Go to the contest, 대회로 이동]
  to_problems: [Back to the problems, 문제 목록으로]
  token: [Token, 토큰]
  token_help: [The owner of this judge gives you one., 토큰은 관리자에게 받을 수 있습니다.]
  too_late: [a submission came too late to count, 기한을 넘겨 반영되지 않은 제출 있음]
  total: [Total, 합계]
  try: [Try the samples, 예제로 실행]
  try_help: [Trying records nothing., 예제 실행은 기록에 남지 않습니다.]
  unfrozen_help:
    - These are the true results. Do not show them to contestants during the freeze.
    - 실제 순위입니다. 프리즈 중에는 참가자에게 보여 주지 마세요.
  unsent_source: ["Your code, which was not submitted", 제출되지 않은 내 코드]
  unsettled: [not final, 미확정]
  until: [Until, 끝]
  user: [User, 사용자]
  user_name: [User name, 사용자 이름]
  users: [Users, 사용자 수]
  uses_files:
    - "The chosen files will be sent, and not the text above. Edit the text to send that instead."
    - 위의 코드 대신 고른 파일을 보냅니다. 위의 코드를 보내려면 코드를 수정하세요.
  verdict: [Verdict, 결과]
  verdicts: [Verdicts, 결과 분포]
  virtual: [virtual, 가상 참가]
  virtual_help:
    - Your own clock starts, and you see the others as they stood at the same minute. You can do this once, and it does not count in the ranking.
    - 나만의 시계가 시작되고, 다른 참가자는 같은 시점의 성적으로 표시됩니다. 한 번만 할 수 있고, 공식 순위에는 들어가지 않습니다.
  virtual_participation: [Virtual participation, 가상 참가]
  virtual_result: [Your virtual result, 내 가상 참가 결과]
  void: [void, 무효]
  voided: [Voided, 무효 처리]
  waiting: [Waiting, 대기 중]
  whole_contest: [The whole contest, 대회 전체]
  your_solution: [Your solution, 풀이 제출]
  harden: [Wrong programs that passed, 통과한 오답 찾기]
  harden_help:
    - Runs the accepted submissions on new valid inputs, and shows those on which they fail.
    - 정답 처리된 제출을 새로운 유효한 입력으로 실행하고, 실패하는 입력을 보여 줍니다.
  search_seconds: [Seconds, 시간(초)]
  start_search: [Search, 찾기]
  programs_tried: [Different programs, 서로 다른 프로그램]
  inputs_tried: [Inputs, 입력]
  programs_broken: [Programs that fail, 실패한 프로그램]
  tests_needed: [Tests that would catch them, 이를 잡아낼 테스트]
  add_and_preview: [Add the tests and preview the rejudge, 테스트를 추가하고 재채점 미리 보기]
  confirmed_input: [A failing input that the oracle confirms, 검산용 풀이로 확인한 실패 입력]
  suspect_reference: [The reference may be wrong., 모범 풀이가 틀렸을 수 있습니다.]
  mistakes: [Shared mistakes, 공통된 실수]
  mistakes_help:
    - Groups the failing submissions by the inputs that they fail, and by what they print.
    - 틀린 제출을 실패하는 입력과 그때의 출력에 따라 묶습니다.
  group_all: [Group all submissions, 모든 제출 묶기]
  group_last: [Group each user's latest, 사용자별 마지막 제출 묶기]
  user_count: ["Users:", "사용자 수:"]
  comment_on_group: [Comment on all of them, 모두에게 의견 남기기]
  group_marked: [The comment is on every submission of the group., 묶음의 모든 제출에 의견을 남겼습니다.]
  similar: [Similar sources, 비슷한 소스]
  similar_caution:
    - Similarity is evidence to read, not a finding. Short or well-known solutions can be alike by chance.
    - 유사도는 직접 읽어 볼 근거일 뿐 판정이 아닙니다. 짧거나 널리 알려진 풀이는 우연히 비슷할 수 있습니다.
  similarity: [Similarity, 유사도]
  passages: [Matching passages, 일치하는 부분]
  compare: [Compare, 비교]

# The terminal's own text: table headings, and the formats given to `localized` and `label`.
terminal:
  similarity: 유사도
  first: 첫째
  second: 둘째
  matching lines: 일치하는 줄
  # judge/cli/commands
  "starts ({})": "시작 ({0})"
  "duration": "진행 시간"
  "state": "상태"
  "problems": "문제 수"
  "opens": "공개"
  "due": "마감"
  "closes": "제출 종료"
  "points": "배점"
  "handed in": "제출자"
  "Sanitizers find no memory error or undefined behaviour on this input.": "이 입력에서는 메모리 오류나 정의되지 않은 동작이 발견되지 않았습니다."
  "No failure found": "반례를 찾지 못했습니다"
  ": {} passed {}": ": {0}, {1} 통과"
  " from {}, after {}": ": {0}, {1} 실행 후 발견"
  "file": "파일"
  "language": "언어"
  "extensions": "확장자"
  "version": "버전"
  "title": "제목"
  "the interactor's input": "인터랙터의 입력"
  "tags": "태그"
  "inferred": "자동 계산"
  "(broken)": "(오류 있음)"
  "limits": "제한"
  "format": "형식"
  "{} in {}": "{0}개 (그룹: {1})"
  "programs": "프로그램"
  "none": "없음"
  "before": "이전"
  "after": "이후"
  "problem": "문제"
  "submitted": "제출 시각"
  "result": "결과"
  "checker": "체커"
  "compiler": "컴파일러"
  "compiled with": "컴파일 명령"
  "run with": "실행 명령"
  "isolation": "격리 방식"
  "accounting": "자원 측정"
  "judgement": "채점 번호"
  "counts": "반영됨"
  "Grading is under way, or `judge rejudge --pending` finishes it": "채점 중입니다. 채점이 중단되었다면 `judge rejudge --pending`으로 마치세요"
  "stale": "변경됨"
  "the problem has changed since this judgement": "채점한 뒤에 문제가 바뀌었습니다"
  "marked by {}: {}": "{0}의 첨삭: {1}"
  "count": "개수"
  "share": "비율"
  "accepted": "정답 수"
  "users": "사용자 수"
  "It was late, which took {}% of {}.": "늦게 제출해 {1}점에서 {0}%가 감점되었습니다."
  "{} came after the deadline.": "마감 뒤의 제출: {0}"
  "A submission has not been judged yet, so this may change.": "아직 채점하지 않은 제출이 있어 점수가 바뀔 수 있습니다."
  "No submission was graded.": "채점한 제출이 없습니다."
  "{} ({}), handed in {}": "{0} ({1}), 제출 시각 {2}"
  "That test is hidden.": "비공개 테스트입니다."
  "total: {}": "합계: {0}"
  "void": "무효"
  "under {}": "{0} 미만"
  "  {}; solved by {} of {}": "  {0}, {2} 중 {1}명이 맞힘"
  "The sources are the same.": "소스 코드가 같습니다."
  "not run": "실행 안 함"
  "Every test has the same result.": "모든 테스트의 결과가 같습니다."
  "{} passed in one, and did not run in the other": "{0}는 한쪽에서 통과했고 다른 쪽에서는 실행하지 않았습니다"
  "upcoming": "예정"
  "running": "진행 중"
  "ended": "종료"
  ", frozen": ", 프리즈"
  "nobody has joined or submitted yet": "아직 참가하거나 제출한 사람이 없습니다"
  "rank": "순위"
  "solved": "해결"
  "penalty": "페널티"
  "total": "합계"
  "watching {}; Ctrl-C stops": "{0} 파일을 지켜보는 중입니다. Ctrl-C로 멈춥니다"
  "of those, unsolved": "그중 미해결"
  "submissions": "제출 수"
  "{} ({}) on {}; not recorded": "{0} ({1}), {2} 실행 결과이며 기록에 남지 않습니다"
  "Ran, but the output is not checked, because {}": "실행했지만 출력은 채점하지 않았습니다. {0}"
  "your input": "직접 입력"
  "the samples": "예제"
  "answer": "정답"
  "origin": "출처"
  "id": "ID"
  "user": "사용자"
  "name": "이름"
  "token": "토큰"
  "token issued": "토큰 발급"
  "signed in": "로그인 시각"
  "browser": "브라우저"
  "worker": "워커"
  "judged": "채점"
  "busy": "채점 중"
  "speed": "속도"
  "languages": "언어"
  # judge/cli/views
  "this is {}": "반례: {0}"
  "the smallest found, starting with {}": "찾아낸 가장 작은 반례입니다 (출처: {0})"
  "shrunk from {} to {}, starting with {}": "{0}에서 {1} 크기로 줄인 반례입니다 (출처: {2})"
  " (empty)": " (비어 있음)"
  " (in part)": " (일부)"
  "test": "테스트"
  "memory": "메모리"
  "score": "점수"
  "dialogue (> the program, < the interactor)": "주고받은 내용 (> 프로그램, < 인터랙터)"
  "input": "입력"
  "tests": "테스트"
  "pending": "채점 대기"
  " of {}": " / {0}"
  "group": "그룹"
  "skipped": "건너뜀"
  ": {} passed": ": {0} 통과"
  " on {}": ": {0}"
  " on {} (test {} of {})": ": {0} (테스트 {2}개 중 {1}번째)"
  "({} more; --json has them)": "({0} 더 있음, --json으로 모두 볼 수 있습니다)"
  "submission {}: {} ({}) for {}, by {}{}": "제출 {0}: {1} ({2}), 문제 {3}, 제출자 {4}{5}"
  " (void)": " (무효)"
  "hint": "힌트"
  "close": "주의"
  "{} is near the time limit; the fastest attempt counts: {}": "{0} 테스트가 시간 제한에 가깝습니다. 가장 빠른 실행 결과를 반영했습니다: {1}"
  "expected": "정답 출력"
  "output": "출력"
  "standard error": "표준 오류"
  "(attempts: {})": "(실행별 시간: {0})"
  "unknown": "시각 모름"
  "unknown, late": "시각 모름, 지각"
  "verdict": "결과"
  "time": "시간"
  "first failure": "처음 틀린 테스트"
  "submission": "제출"
  "verdict, score": "결과, 점수"
  # These are looked up through a variable.
  "Accepted": "정답"
  "Wrong answer": "오답"
  "Time limit exceeded": "시간 초과"
  "Memory limit exceeded": "메모리 초과"
  "Output limit exceeded": "출력 초과"
  "Run-time error": "런타임 오류"
  "Compile error": "컴파일 오류"
  "Judge error": "채점 오류"
  "error": "오류"
  "warning": "경고"
  "note": "참고"

# Messages, a line at a time, with {} for each part that varies. In the Korean, {0} copies the first
# part, and {0!} translates it as a message of its own. With {0#}, it must be a number.
# A string that only looks like one has "".
messages:
  nothing was mutated or shrunk: 입력을 변형하거나 줄이지 않았습니다
  only mutations of the tests were tried: 테스트를 변형한 입력만 실행해 보았습니다
  "there is no {}, so {}; {}": "{0!}이(가) 없어 {1!}. {2!}"
  "there is no reference, so the answers are those of submission {}; {}": "모범 풀이가 없어 제출 {0}의 출력을 정답으로 삼았습니다. {1!}"
  "submission {} is left out: its language is gone": "제출 {0}은(는) 그 언어가 더 이상 없어 제외했습니다"
  the reference fails on a valid input: 모범 풀이가 유효한 입력에서 실패합니다
  "the statement has over {} lines, cells and marks, or over {} levels of quotes and lists; simplify it": "문제 설명의 줄, 칸, 서식 기호가 {0}개를 넘거나 인용과 목록이 {1}단계보다 깊습니다. 더 단순하게 고치세요"
  name at least one submission: 제출을 하나 이상 지정하세요
  "{} takes outputs, so there are no programs to run": "{0}은(는) 출력만 받는 문제라서 실행할 프로그램이 없습니다"
  "{} holds no source; give a class's folder or archive, as for `judge grade`": "{0}에 소스가 없습니다. `judge grade`에서처럼 학급의 폴더나 압축 파일을 지정하세요"
  "{} must be a whole number from {} to {}": "{0}은(는) {1} 이상 {2} 이하의 정수여야 합니다"
  "{} of {} accepted programs disagree with the reference on this input": "정답 처리된 프로그램 {1}개 중 {0}개가 이 입력에서 모범 풀이와 다른 답을 냅니다"
  "time ran out before {} of the programs were tried; give more --seconds": "프로그램 {0}개는 실행해 보기 전에 시간이 끝났습니다. 시간을 더 주세요"
  "the reference itself exceeds the time limit on {}": "모범 풀이도 다음 입력에서 시간 제한을 넘습니다: {0!}"
  "submission {} is left out: {}": "제출 {0}은(는) 제외했습니다: {1!}"
  "{} is a problem of the contest {}; take it out of that first": "{0} 문제는 대회 {1}에 들어 있습니다. 먼저 대회에서 빼세요"
  "{} is an input with no answer; add the answer, or remove it": "입력 {0}의 정답 파일이 없습니다. 정답 파일을 추가하거나 입력을 지우세요"
  "{} holds no tests; name them like 1.in and 1.out, or input1.txt and output1.txt": "{0}에 테스트가 없습니다. 1.in과 1.out, 또는 input1.txt와 output1.txt처럼 이름을 지으세요"
  "--time and --memory are for a folder of tests; {} states its own limits": "--time과 --memory는 테스트 폴더에만 씁니다. {0}에는 제한이 이미 정해져 있습니다"
  "--time and --memory are for a folder of tests; name one with --problem": "--time과 --memory는 테스트 폴더에만 씁니다. --problem으로 폴더를 지정하세요"
  "workers cannot grade a folder of tests; leave --nats out, or add them to a problem": "워커는 테스트 폴더를 채점하지 못합니다. --nats를 빼거나 테스트를 문제에 추가하세요"
  "--time must be from 10ms to 300s; check the number and its unit": "--time은 10ms부터 300s까지입니다. 수와 단위를 확인하세요"
  "--memory must be from 4MiB to 64GiB; check the number and its unit": "--memory는 4MiB부터 64GiB까지입니다. 수와 단위를 확인하세요"
  "--add needs a problem to add to; leave it out": "테스트를 추가할 문제가 없습니다. --add를 빼세요"
  "give either PROBLEM and FILE, or FILE with --against and --generator": "PROBLEM과 FILE을 주거나, FILE과 함께 --against와 --generator를 주세요"
  "--watch needs files, and not standard input": "--watch에는 표준 입력이 아니라 파일이 필요합니다"
  "the input keeps the shape of the one that was found, but was not validated; {}": "처음 찾은 입력의 형태를 유지하며 줄였지만 검증하지는 않았습니다. {0!}"
  "the seed {}": "시드 {0}"
  "\"{}\" has the wrong type; see /api/openapi.json": "\"{0}\"의 형식이 잘못되었습니다. /api/openapi.json을 참고하세요"
  "{} has no submission; check the name": "{0}의 제출이 없습니다. 이름을 확인하세요"
  # judge/authoring
  "the reference contradicts the answer given for {}; correct whichever is wrong, or leave the answer out{}": "{0}에 지정한 정답이 모범 풀이의 출력과 다릅니다. 틀린 쪽을 고치거나 정답을 생략하세요{1}"
  "{} has this input and another answer; remove that test first, if it is wrong{}": "{0} 테스트와 입력은 같은데 정답이 다릅니다. 그 테스트가 틀렸다면 먼저 삭제하세요{1}"
  "\"{}\" cannot be the test's name: {}; choose another": "테스트 이름으로 쓸 수 없습니다: \"{0}\". {1!}. 다른 이름을 고르세요"
  "{} has points, so a new test changes what they mean; name its group with --group": "{0} 문제에는 배점이 있어 새 테스트가 점수에 영향을 줍니다. --group으로 그룹을 지정하세요"
  "the validator rejects {}: {}": "검증기가 {0} 입력을 거부했습니다: {1}"
  "Fix its args or the generator": "args나 생성기를 고치세요"
  "{} was written or edited by hand, and building would overwrite it; rename or delete it. No test of {} has changed": "{0} 파일은 직접 만들거나 고친 것인데, 테스트를 생성하면 덮어쓰게 됩니다. 이름을 바꾸거나 삭제하세요. {1} 문제의 테스트는 바뀌지 않았습니다"
  "the group \"{}\" of {} has {} points, and the 2025-09 format, which this problem needs, has only whole ones; scale them": "{1} 문제의 \"{0}\" 그룹은 {2}점인데, 이 문제에 필요한 2025-09 형식은 정수 배점만 허용합니다. 배점을 조정하세요"
  "the group \"{}\" of {} needs \"{}\", whose tests come later, and the format does not allow that; reorder the tests": "{1} 문제의 \"{0}\" 그룹이 뒤에 나오는 \"{2}\" 그룹에 의존하는데, 이 형식에서는 허용되지 않습니다. 테스트 순서를 바꾸세요"
  "{} already exists; remove it, or name another place with -o": "{0} 경로가 이미 있습니다. 삭제하거나 -o로 다른 위치를 지정하세요"
  "{} is an ICPC package already; use it as it is": "{0} 문제는 이미 ICPC 패키지입니다. 그대로 쓰세요"
  "submissions to {} use the file {}, and ICPC packages support only standard input and output; change the problem to use those": "{0} 문제는 {1} 파일로 입출력하는데, ICPC 패키지는 표준 입출력만 지원합니다. 표준 입출력을 쓰도록 문제를 바꾸세요"
  "{} is named like a tar archive; name a .zip or a folder": "tar 압축 파일의 이름입니다: {0}. .zip 파일이나 폴더를 지정하세요"
  "cannot write in {}: {}; name another place with -o": "{0}에 쓸 수 없습니다: {1!}. -o로 다른 위치를 지정하세요"
  "two files of {} would both become {}; rename one": "{0}의 두 파일이 같은 이름({1})이 됩니다. 하나의 이름을 바꾸세요"
  "{}: the format does not allow the name \"{}\"; rename it with A-Z, a-z, 0-9, \"_\", \".\" and \"-\"": "{0}: 이 형식에서는 \"{1}\" 이름을 쓸 수 없습니다. A-Z, a-z, 0-9, \"_\", \".\", \"-\"만 써서 이름을 바꾸세요"
  "{} is in {}, for which no build script can be written; use C++ or Python": "{0} 파일의 언어({1})로는 빌드 스크립트를 만들 수 없습니다. C++나 Python을 쓰세요"
  "{} needs its {}; {}": "{0} 문제에는 {1!}가 필요합니다. {2!}"
  "the included {} of {} includes {}, but other judges compile a submission by itself, under its own name; declare its functions in a header instead": "{1} 문제의 포함 파일 {0}에서 {2} 파일을 include하지만, 다른 채점기는 제출 파일을 원래 이름으로 따로 컴파일합니다. 대신 헤더에 함수를 선언하세요"
  "the folder's name is empty; give one, or leave it out": "폴더 이름이 비어 있습니다. 이름을 적거나 아예 생략하세요"
  "{} exists already; choose another folder, or move that one away": "{0} 경로가 이미 있습니다. 다른 폴더를 고르거나 기존 것을 옮기세요"
  "\"{}\" cannot be a problem's id: {}; choose another": "문제 ID로 쓸 수 없습니다: \"{0}\". {1!}. 다른 ID를 고르세요"
  "{} exists already; choose another id": "{0} 경로가 이미 있습니다. 다른 ID를 고르세요"
  "the built-in problems cannot be removed; `judge init --empty` makes a workspace without them": "내장 문제는 삭제할 수 없습니다. `judge init --empty`로 내장 문제가 없는 작업 폴더를 만드세요"
  "{} is a package, and read-only; change its tests with the tool that made it": "{0} 문제는 패키지여서 읽기 전용입니다. 패키지를 만든 도구로 테스트를 바꾸세요"
  "{} is a built-in problem, and read-only; run `judge init DIR` for a copy that you can change, and work there": "{0} 문제는 내장 문제여서 읽기 전용입니다. `judge init DIR`로 사본을 만들어 그곳에서 작업하세요"
  "{}: {} is written here; delete its case from that file": "{0}: {1} 테스트는 여기에 적혀 있습니다. 이 파일에서 해당 항목을 지우세요"
  "{}: {} is generated from here; edit that entry, then run `judge test build {}`": "{0}: {1} 테스트는 여기에서 생성됩니다. 이 항목을 고친 뒤 `judge test build {2}` 명령을 실행하세요"
  "{} has no group of samples; give one \"sample: true\" in problem.yaml": "{0} 문제에는 예제 그룹이 없습니다. problem.yaml에서 그룹 하나에 \"sample: true\"를 지정하세요"
  "the sample {} has this input already": "같은 입력의 예제가 이미 있습니다: {0}"
  # judge/classroom
  "cannot read {}: {}; check its path": "{0} 경로를 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "{} is not a folder, a zip or a tar archive; unpack it first, or grade one source with `judge submit`": "폴더도, zip이나 tar 압축 파일도 아닙니다: {0}. 먼저 압축을 풀거나, 소스 하나라면 `judge submit`으로 채점하세요"
  "the class has more than {} files; check that it is the right folder": "제출 파일이 {0}개를 넘습니다. 맞는 폴더인지 확인하세요"
  "the class's sources are over the limit of {}; grade them in parts": "제출된 소스의 전체 크기가 제한({0})을 넘습니다. 나누어 채점하세요"
  "the student's name in it is empty or too long; rename it": "이름에 든 학생 이름이 비어 있거나 너무 깁니다. 이름을 바꾸세요"
  "it is from Canvas's test student": "Canvas의 테스트 학생이 낸 파일입니다"
  "no student in the download is in {}; name the sheet of this course and assignment": "내려받은 파일의 학생이 {0}에 한 명도 없습니다. 이 강좌와 과제의 시트를 지정하세요"
  "{} has the same id as another file; remove one": "{0} 파일의 ID가 다른 파일과 같습니다. 하나를 삭제하세요"
  "expected a length of time, such as {}": "시간 길이를 적으세요 (예: {0})"
  "{} is listed twice; remove one": "{0} 항목이 두 번 적혀 있습니다. 하나를 지우세요"
  "list at least one problem that is worth points": "배점이 있는 문제를 하나 이상 적으세요"
  "expected a length of time, such as 1d, 12h or 30m": "1d, 12h, 30m처럼 시간 길이를 적으세요"
  "this is before `opens`; correct one of them": "`opens`보다 이른 시각입니다. 둘 중 하나를 고치세요"
  "`{}` needs a `due`; add one": "`{0}` 항목에는 `due`가 필요합니다. 추가하세요"
  "this is before `opens` or `due`; correct one of them": "`opens`나 `due`보다 이른 시각입니다. 어느 한쪽을 고치세요"
  "{}; write the student's id": "{0!}. 학번을 적으세요"
  "this extension ends before `due`; correct one of them": "연장 기한이 `due`보다 이릅니다. 둘 중 하나를 고치세요"
  "{} has two extensions; remove one": "{0} 학생의 기한 연장이 두 번 적혀 있습니다. 하나를 지우세요"
  "there is no {} \"{}\"; correct its path, or remove it": "\"{1}\" {0!} 경로가 없습니다. 경로를 고치거나 이 항목을 지우세요"
  "list at least one problem": "문제를 하나 이상 적으세요"
  "a contest must last longer than 0": "대회 진행 시간은 0보다 길어야 합니다"
  "this is longer than `duration`; correct one of them": "`duration`보다 깁니다. 둘 중 하나를 고치세요"
  "expected whole minutes, such as 20m": "20m처럼 분 단위의 정수로 적으세요"
  "it does not fit --pattern{}": "--pattern에 맞지 않습니다{0!}"
  ", or names no known problem": " (또는 없는 문제를 가리킵니다)"
  "its folder is named after a problem; use --pattern '{problem}/{user}'": "폴더 이름이 문제 이름입니다. --pattern '{problem}/{user}' 옵션을 쓰세요"
  "it is in no student's folder; name its problem with --problem, or describe the names with --pattern": "어느 학생의 폴더에도 들어 있지 않습니다. --problem으로 문제를 지정하거나 --pattern으로 이름 형식을 알려 주세요"
  "--pattern needs one {user} and at most one {problem}, as in 'hw1_{user}_{problem}.*'": "--pattern에는 {user}가 꼭 하나, {problem}이 하나 이하로 있어야 합니다 (예: 'hw1_{user}_{problem}.*')"
  "{} has several columns called \"{}\"; delete the wrong ones from it": "{0}에 \"{1}\" 열이 여러 개 있습니다. 잘못된 열을 삭제하세요"
  "cannot tell which assignment the worksheet {} is for; name it with --assignment": "{0} 워크시트가 어느 과제의 것인지 알 수 없습니다. --assignment로 지정하세요"
  "the worksheet {} has no column for grades; make the assignment's grade one of points": "{0} 워크시트에 성적 열이 없습니다. 과제의 성적 유형을 점수로 설정하세요"
  "{}, row {}: {}": "{0}, {1}행: {2!}"
  "the {} {} lists no students; give it a row with an id for each": "{0!} {1}에 학생이 없습니다. 학생마다 학번이 있는 행을 넣으세요"
  "the sheet {} has no headings; download it from the platform again": "{0} 시트에 제목 행이 없습니다. 학습 플랫폼에서 다시 내려받으세요"
  "{}, row {}: \"{}\" is not a time that can be read; set the platform to English or Korean, download the sheet again, and do not save it from a spreadsheet": "{0}, {1}행: 시각을 읽을 수 없습니다: \"{2}\". 학습 플랫폼의 언어를 영어나 한국어로 바꿔 시트를 다시 내려받고, 스프레드시트에서 저장하지 마세요"
  # judge/cli
  "--csv and --json exclude each other; choose one": "--csv와 --json은 함께 쓸 수 없습니다. 하나만 고르세요"
  "\"{}\" is not a submission's number; `judge history` lists them": "제출 번호가 아닙니다: \"{0}\". `judge history`로 번호를 확인하세요"
  "--json, --csv and --xlsx exclude each other, and a platform takes no JSON; choose one": "--json, --csv, --xlsx는 함께 쓸 수 없고, 학습 플랫폼은 JSON을 받지 않습니다. 하나만 고르세요"
  "{} is not named like an Excel file; end its name in .xlsx": "Excel 파일의 이름이 아닙니다: {0}. 이름이 .xlsx로 끝나게 하세요"
  "{} has nothing to grade; name the files USER/PROBLEM.EXT, or use --problem or --pattern": "{0}에 채점할 파일이 없습니다. 파일 이름을 USER/PROBLEM.EXT 꼴로 하거나 --problem 또는 --pattern을 쓰세요"
  "submission {} was not run on any test; leave --test out": "{0}번 제출은 어떤 테스트도 실행하지 않았습니다. --test를 빼세요"
  "Only {} of {} tests ran; `judge rejudge {} --all` runs the others.": "테스트 {1}개 중 {0}개만 실행했습니다. 나머지는 `judge rejudge {2} --all`로 실행하세요."
  "--source writes the source alone; leave --test and --json out": "--source는 소스 코드만 출력합니다. --test와 --json을 빼세요"
  "the source and --input cannot both be standard input; put one in a file": "소스와 --input을 모두 표준 입력으로 받을 수는 없습니다. 하나는 파일로 지정하세요"
  "--answer and --name are for one test; add these files one at a time": "--answer와 --name은 테스트 하나에만 쓸 수 있습니다. 파일을 하나씩 추가하세요"
  "the input and --answer cannot both be standard input; put one in a file": "입력과 --answer를 모두 표준 입력으로 받을 수는 없습니다. 하나는 파일로 지정하세요"
  "--svg writes the picture alone; leave --json out": "--svg는 그림만 출력합니다. --json을 빼세요"
  "give either a NAME or --roster FILE": "NAME과 --roster FILE 중 하나를 지정하세요"
  "--add and --mutants are for --mutate; give that too": "--add와 --mutants는 --mutate용 옵션입니다. --mutate도 지정하세요"
  "{} goes after `{}`": "{0} 옵션은 `{1}` 뒤에 적으세요"
  "{}; see `{} --help`": "{0!}. `{1} --help`를 참고하세요"
  "{} takes a number of seconds from 0 to {}, not \"{}\"": "{0} 값은 0부터 {1}까지의 초 단위 수여야 합니다 (받은 값: \"{2}\")"
  "{} takes a whole number from {} to {}, not \"{}\"": "{0} 값은 {1}부터 {2}까지의 정수여야 합니다 (받은 값: \"{3}\")"
  # judge/cluster
  "no language works here; see `judge doctor`": "여기에서 쓸 수 있는 언어가 없습니다. `judge doctor`로 확인하세요"
  # judge/compile
  "took more than {}": ""
  "needed more than {}": ""
  "{} of memory": ""
  "wrote more than {}": ""
  "{} of files": ""
  "started too many processes": ""
  "the compiler {}": ""
  "No space left on device": "장치에 남은 공간이 없습니다"
  "Disk quota exceeded": "디스크 할당량을 넘었습니다"
  "{} and {} are both the {} of {}; keep one": "{0}, {1} 파일이 모두 {3} 문제의 {2!}입니다. 하나만 남기세요"
  "{} is in no known language; add that to languages.yaml, or move the file away": "{0} 파일의 언어를 알 수 없습니다. languages.yaml에 그 언어를 추가하거나 파일을 다른 곳으로 옮기세요"
  "this cannot end a file's name: {}": "파일 확장자로 쓸 수 없습니다. {0!}"
  "expected what opens a comment, and what closes it if not the line's end: \"/* */\"": "주석을 여는 기호와, 줄 끝에서 끝나는 주석이 아니라면 닫는 기호를 적으세요: \"/* */\""
  "this is not a POSIX extended regular expression: {}": "POSIX 확장 정규식이 아닙니다: {0}"
  "\"{}\" must start with / or ~/": "\"{0}\" 경로는 / 또는 ~/로 시작해야 합니다"
  "this cannot be a file's name: {}": "파일 이름으로 쓸 수 없습니다. {0!}"
  "\"run\" is missing here; add the command that runs a program": "\"run\" 항목이 없습니다. 프로그램을 실행하는 명령을 추가하세요"
  "the language \"{}\" is not installed; languages.yaml can add it": "\"{0}\" 언어가 설치되어 있지 않습니다. languages.yaml에 추가할 수 있습니다"
  "the program could start in {} or in {}; call the right one main, or submit it alone": "프로그램이 {0}에서 시작하는지 {1}에서 시작하는지 알 수 없습니다. 시작 파일의 이름을 main으로 하거나 그 파일만 제출하세요"
  "{} does not take {}; use {}": "{0} 문제에는 {1} 언어로 제출할 수 없습니다. 쓸 수 있는 언어: {2}"
  "the source {} is empty; save your program in it first": "소스 파일이 비어 있습니다: {0}. 먼저 프로그램을 저장하세요"
  "{} is a binary file; submit the source code, not a program": "{0} 파일은 바이너리 파일입니다. 실행 파일이 아닌 소스 코드를 제출하세요"
  "cannot tell the language of {} from its name; add --lang with one of {}": "{0} 파일의 이름으로는 언어를 알 수 없습니다. --lang으로 다음 중 하나를 지정하세요: {1}"
  "standard input": ""
  "unknown encoding \"{}\"; `iconv --list` lists the valid names": "알 수 없는 인코딩입니다: \"{0}\". `iconv --list`로 쓸 수 있는 이름을 확인하세요"
  "the sources in {} are over the limit of {} or {} files; leave out those that the program does not need": "{0}의 소스가 제한({1} 또는 파일 {2}개)을 넘습니다. 프로그램에 필요 없는 파일은 빼세요"
  "the folder {} has no file in a known language; name the source file itself": "{0} 폴더에 언어를 알 수 있는 파일이 없습니다. 소스 파일을 직접 지정하세요"
  "the folder {} has files in {}; choose one with --lang": "{0} 폴더에 여러 언어({1})의 파일이 있습니다. --lang으로 하나를 고르세요"
  "the folder {} has no file in {}; check --lang": "{0} 폴더에 {1} 파일이 없습니다. --lang을 확인하세요"
  "the folder {} has two files named {}; remove one": "{0} 폴더에 {1} 파일이 두 개 있습니다. 하나를 삭제하세요"
  "{} fails on this file; correct or simplify it:": "{0}에서 이 파일을 처리하지 못했습니다. 파일을 고치거나 단순하게 바꾸세요:"
  "the toolchain folder {} of {} does not exist; correct it in languages.yaml": "{1}의 툴체인 폴더가 없습니다: {0}. languages.yaml에서 고치세요"
  "{} is outside the folders that runs can see; add \"{}: {toolchain: [{}]}\" to languages.yaml": "{0} 파일은 샌드박스에서 보이는 폴더 밖에 있습니다. languages.yaml에 \"{1}: {toolchain: [{2}]}\" 항목을 추가하세요"
  "{} needs {}, which is not installed; {}": "{0}에 필요한 {1} 프로그램이 설치되어 있지 않습니다. {2!}"
  "install it, or name its folder as \"toolchain\" in languages.yaml": "설치하거나, languages.yaml의 \"toolchain\"에 설치 폴더를 적으세요"
  "run `sudo apt-get install {}": "다음 명령을 실행하세요: `sudo apt-get install {0}"
  # judge/db
  "{} exists; name a new file": "{0} 파일이 이미 있습니다. 새 파일을 지정하세요"
  "cannot write {}; name a file in a folder that you can write to": "{0} 파일에 쓸 수 없습니다. 쓰기 권한이 있는 폴더의 파일을 지정하세요"
  "there is no submission {}; the latest is {}, and `judge history` lists them": "{0}번 제출은 없습니다. 마지막 제출은 {1}번이며, `judge history`로 목록을 볼 수 있습니다"
  "{} {}; it is unchanged. Choose another file with --db": ""
  "cannot open the history {}; make {} and its folder writable, or choose another file with --db": "제출 기록 {0} 파일을 열 수 없습니다. {1} 및 그 폴더에 쓰기 권한을 주거나 --db로 다른 파일을 지정하세요"
  "{} is read-only; make it writable, or choose another history with --db": "{0} 경로는 읽기 전용입니다. 쓰기 권한을 주거나 --db로 다른 제출 기록을 지정하세요"
  # judge/debugging
  "the problem has no reference": "이 문제에는 모범 풀이가 없습니다"
  "the input": "입력"
  "the validator rejects the input: {}": "검증기가 이 입력을 거부했습니다: {0}"
  "runtime error: (.*)": ""
  "^terminate called after (throwing .*)": ""
  "^Exception in thread \"[^\"]*\" (.*)": ""
  "an index past the end of a container": "컨테이너의 끝을 넘어선 인덱스를 썼습니다"
  "an element of an empty container": "빈 컨테이너의 원소에 접근했습니다"
  "an access outside an allocated block": "할당한 메모리의 범위 밖에 접근했습니다"
  "an access outside a local array": "지역 배열의 범위 밖에 접근했습니다"
  "an access outside a global array": "전역 배열의 범위 밖에 접근했습니다"
  "memory used after it was freed": "이미 해제한 메모리를 사용했습니다"
  "recursion that is endless or too deep": "재귀가 끝나지 않거나 너무 깊습니다"
  "an access through a bad pointer or index": "잘못된 포인터나 인덱스로 접근했습니다"
  "an integer divided by zero": "정수를 0으로 나누었습니다"
  "{} does not compile; fix that first:": "{0} 파일이 컴파일되지 않습니다. 먼저 이 오류를 고치세요:"
  "the test {}": "테스트 {0}"
  "{} has been changed or removed since; submit the source again, and explain that": "{0!}의 내용이 그 뒤에 바뀌었거나 삭제되었습니다. 소스를 다시 제출하고 그 제출의 틀린 이유를 확인하세요"
  "it needs more than {}, where the limit is {}: {}": "제한은 {1}인데 {0}보다도 더 필요합니다. {2!}"
  "the algorithm is far too slow, or a loop never ends": "알고리즘이 너무 느리거나 끝나지 않는 반복문이 있습니다"
  "look for a structure or a recursion that grows without end": "끝없이 커지는 자료 구조나 재귀가 있는지 살펴보세요"
  "given {}, it uses {}, {} times the limit of {}; {}": "제한을 {0}까지 늘려 실행하니 사용량이 {1}입니다. 원래 제한({3})의 {2}배입니다. {4!}"
  "its output is right": "출력은 맞습니다"
  "then it gets {}: {}": "이때의 결과는 {0}입니다: {1!}"
  "it does not compile with sanitizers: {}": "새니타이저를 켜면 컴파일되지 않습니다: {0}"
  "it passes {} now; either that test's answer has changed, or the program does not behave the same in every run": "지금은 통과합니다({0!}). 그 테스트의 정답이 바뀌었거나, 프로그램이 실행할 때마다 다르게 동작합니다"
  "the generator's input for {}": "생성기에 {0} 인자를 주어 만든 입력"
  "time ran out while shrinking; a larger --shrink-seconds may give a smaller input": "반례를 줄이는 도중에 시간이 다 되었습니다. --shrink-seconds를 늘리면 더 작은 반례를 얻을 수도 있습니다"
  "a smaller input": "줄인 입력"
  "a smaller valid input": "줄인 유효한 입력"
  "That input:": "그 입력:"
  "the input is not shrunk, as there is no validator to tell which smaller ones are valid; {}": "더 작은 입력이 유효한지 판단할 검증기가 없어 반례를 줄이지 않았습니다. {0!}"
  "the input is not shrunk, as smaller ones are too close to the time limit": "더 작은 입력은 실행 시간이 시간 제한에 너무 가까워 반례를 줄이지 않았습니다"
  "the program does not fail on this input every time; look for uninitialised variables, random numbers or threads": "이 입력에서 항상 틀리는 것은 아닙니다. 초기화하지 않은 변수, 난수, 스레드를 살펴보세요"
  "the test": "테스트"
  "the reference": "모범 풀이"
  "the oracle fails on this input, so nothing confirms the reference's answer": "검산용 풀이가 이 입력에서 실패해 모범 풀이의 답을 확인하지 못했습니다"
  "there is no reference, so on a new input only a crash or an exceeded limit shows; {}": "모범 풀이가 없어 새 입력에서는 런타임 오류나 제한 초과만 찾을 수 있습니다. {0!}"
  "a search without tests": "테스트 없이 반례 찾기"
  "there is no generator, so only the problem's tests were tried; {}": "생성기가 없어 문제의 테스트만 실행해 보았습니다. {0!}"
  # judge/grading
  "the checker rejected the output": "체커가 출력을 오답으로 판정했습니다"
  "what follows \"points\"": ""
  "the end of the output": ""
  "line {}: the white space differs": "{0}번째 줄: 공백이 다릅니다"
  "line {}: expected {}, found {}": "{0}번째 줄: 정답은 {1}, 출력은 {2}"
  "the source is over this problem's limit of {}": "소스 코드가 이 문제의 크기 제한({0})을 넘습니다"
  "{}; submit it in the language pypy3": "{0!}. 언어를 pypy3로 골라 제출하세요"
  "line {}{}": ""
  " of {}": ""
  "which the judge does not have; read standard input and print to standard output": "채점기에는 그 파일이 없습니다. 표준 입력에서 읽고 표준 출력으로 출력하세요"
  "{} opens the file \"{}\", {}": ""
  "the program opens a file, {}": "프로그램이 파일을 여는데, {0!}"
  "the program was started in {}, not in {}; if that is wrong, remove the file": "프로그램을 {1} 파일이 아닌 {0} 파일에서 시작했습니다. 의도와 다르다면 시작한 파일을 빼세요"
  "a no-break space": "줄 바꿈 없는 공백(NBSP)"
  "a wide space": "전각 공백"
  "a zero-width space": "폭이 없는 공백"
  "a curly quote": "둥근 따옴표"
  "a dash in place of a hyphen": "하이픈을 닮은 대시"
  "a typographic minus sign": "조판용 빼기 기호"
  "{} has {}, as text pasted from a web page does; type each such character again": ""
  "{} is not in UTF-8, UTF-16 or CP949; save it as UTF-8, or name its encoding with --encoding": "{0} 파일의 인코딩이 UTF-8, UTF-16, CP949 중 어느 것도 아닙니다. UTF-8로 저장하거나 --encoding으로 인코딩을 지정하세요"
  "{} missing; add `{}` at the top": ""
  "an import is": ""
  "imports are": ""
  "` and `": ""
  "write int main": "int main으로 쓰세요"
  "write {}": ""
  "use the standard library": "표준 라이브러리를 쓰세요"
  "void main": ""
  "the program uses {}, which only Visual C++ has; {}": "Visual C++에만 있는 기능({0})을 썼습니다. {1!}"
  "{} this program, which relies on what the headers of Visual C++ declare": ""
  "{} {}, which only Visual C++ has": ""
  "Python's recursion limit was hit; unless the recursion is endless, raise the limit with sys.setrecursionlimit(10**6)": "Python의 재귀 깊이 제한에 걸렸습니다. 무한 재귀가 아니라면 sys.setrecursionlimit(10**6)으로 제한을 늘리세요"
  "the program and the interactor were both waiting; flush the output after each line, and read only what has been sent": "프로그램과 인터랙터가 서로를 기다렸습니다. 한 줄을 출력할 때마다 flush하고, 인터랙터가 보낸 만큼만 읽으세요"
  "nothing was printed; write the answer to standard output, and flush it if it is buffered": "아무것도 출력하지 않았습니다. 답을 표준 출력으로 출력하고, 버퍼를 쓴다면 flush하세요"
  "the output is right apart from letter case; print it as the statement does": "대소문자만 빼면 출력이 맞습니다. 문제에 적힌 대로 출력하세요"
  "the output is right apart from a prompt or label; print only the answer": "안내 문구만 빼면 출력이 맞습니다. 답만 출력하세요"
  "the output is right apart from extra lines; remove debug output, or send it to standard error": "불필요한 줄만 빼면 출력이 맞습니다. 디버그 출력을 지우거나 표준 오류로 보내세요"
  "{} needs isolation, as others' programs would run with your rights; unset JUDGE_ISOLATION, and see `judge doctor`": "{0}에는 격리가 필요합니다. 격리하지 않으면 다른 사람의 프로그램이 내 권한으로 실행됩니다. JUDGE_ISOLATION 설정을 지우고 `judge doctor`로 확인하세요"
  "every test passed, but the problem's grader rejects the submission": "모든 테스트를 통과했지만 문제의 그레이더가 제출을 오답으로 판정했습니다"
  "{} needs a {}; {}": "{0!}에는 {1!}가 필요합니다. {2!}"
  "printed more than {}": "출력이 제한({0})을 넘었습니다"
  "segmentation fault: a bad index or pointer, or a stack overflow": "세그멘테이션 오류: 인덱스나 포인터가 잘못되었거나 스택이 넘쳤습니다"
  "aborted: a failed assertion, an uncaught exception or a damaged heap": "실행 중단: assert가 실패했거나, 예외를 처리하지 않았거나, 힙이 손상되었습니다"
  "arithmetic error: most often an integer divided by zero": "산술 오류: 대개 정수를 0으로 나눈 경우입니다"
  "illegal instruction: often a function that ends without returning its value": "잘못된 명령어: 함수가 값을 반환하지 않고 끝났을 때 흔히 생깁니다"
  "bus error: a bad or misaligned address": "버스 오류: 주소가 잘못되었거나 정렬되지 않았습니다"
  "ended by a signal": "시그널을 받아 종료되었습니다"
  "exited with status {}": "비정상 종료했습니다. 종료 코드 {0}"
  "ran out of memory ({})": "메모리가 부족합니다 ({0})"
  "used more than {} of CPU time": "CPU 시간이 제한({0})을 넘었습니다"
  "still running after {}, of which it computed for {}: is it asleep or waiting?": "{0} 뒤에도 끝나지 않았는데, 계산에 쓴 시간은 {1}입니다. sleep 중이거나 무언가를 기다리고 있지 않나요?"
  "used more than {} of memory": "메모리 사용량이 제한({0})을 넘었습니다"
  "asked for more memory at once than this machine has": "이 컴퓨터에 있는 것보다 많은 메모리를 한 번에 요청했습니다"
  "wrote too many files, or more than {} of them": "파일을 너무 많이 만들었거나 파일 크기의 합이 제한({0})을 넘었습니다"
  "had more than {} threads at once": "동시에 실행한 스레드가 {0}개를 넘었습니다"
  "a thread crashed{}": "스레드가 비정상 종료했습니다{0}"
  # judge/json
  "the JSON is over {} levels deep, or has over {} parts; send less": "JSON의 깊이가 {0}단계를 넘거나 요소가 {1}개를 넘습니다. 줄여서 보내세요"
  "this is not JSON: {}": "JSON이 아닙니다: {0}"
  # judge/model
  "other judges would refuse": ""
  "this program passes under PyPy": "이 프로그램은 PyPy로는 통과합니다"
  "several tests are named \"{}\"; say which: {}": "이름이 \"{0}\"인 테스트가 여러 개입니다. 하나를 지정하세요: {1}"
  # judge/problem
  "{}.in has no answer; add {}.ans": "{0}.in의 정답이 없습니다. {1}.ans를 추가하세요"
  "static validation is not supported": "정적 검증은 지원하지 않습니다"
  "choosing among output validators is not supported": "여러 출력 검증기 중에서 고르는 기능은 지원하지 않습니다"
  "this version of the format is not supported; use legacy or 2025-09": "이 버전의 형식은 지원하지 않습니다. legacy나 2025-09를 쓰세요"
  "{}: {} names a program of one DOMjudge server, which is not supported; add it as an output validator": "{0}: {1} 항목은 특정 DOMjudge 서버의 프로그램을 가리키므로 지원하지 않습니다. 그 프로그램을 출력 검증기로 추가하세요"
  "{}: expected a time limit in seconds, found \"{}\"": "{0}: 초 단위의 시간 제한이 있어야 합니다 (적힌 값: \"{1}\")"
  "{} has a static validator, which is not supported": "{0}에 정적 검증기가 있는데, 이는 지원하지 않습니다"
  "{} is interactive, and has several output validators; keep one": "{0} 문제는 인터랙티브인데 출력 검증기가 여러 개입니다. 하나만 남기세요"
  "expected a finite number": "유한한 수를 적으세요"
  "flag of the default grader": ""
  "expected the least and the most score": "최저 점수와 최고 점수를 적으세요"
  "the group {} can only pass or fail, so it needs a max_score; add one to its test_group.yaml": "{0} 그룹은 통과 여부만 가리므로 max_score가 필요합니다. 그 그룹의 test_group.yaml에 추가하세요"
  "data/secret has both groups and tests outside them; give each of its folders a test_group.yaml, and move the tests into those": "data/secret에 그룹과 그룹 밖의 테스트가 섞여 있습니다. 폴더마다 test_group.yaml을 두고 테스트를 그 안으로 옮기세요"
  "expected a number, found \"{}\"": "수를 적으세요 (적힌 값: \"{0}\")"
  "expected a number from {} to {}": "{0}부터 {1}까지의 수를 적으세요"
  "flag of the default output validator": ""
  "{} must be followed by a number, such as 1e-6": "{0} 뒤에는 1e-6 같은 수가 와야 합니다"
  "expected a score, or the least and the most": "점수 하나, 또는 최저 점수와 최고 점수를 적으세요"
  "{} holds no tests; {}": "{0}에 테스트가 없습니다. {1!}"
  "none of these files is a test; {}": "이 파일들 중에는 테스트가 없습니다. {0!}"
  "cannot read {}; check its path and permissions": "{0} 파일을 읽을 수 없습니다. 경로와 권한을 확인하세요"
  "{} is over the limit of {}; leave it out, or let a generator make it": "{0} 파일이 제한({1})을 넘습니다. 빼거나 생성기로 만드세요"
  "{} is an answer with no input; add the input, or remove it": "정답 파일 {0}에 맞는 입력이 없습니다. 입력을 추가하거나 이 파일을 삭제하세요"
  "cannot tell whether {} is an input or an answer; name it NAME.in or NAME.out, or remove it": "{0} 파일이 입력인지 정답인지 알 수 없습니다. 이름을 NAME.in이나 NAME.out으로 바꾸거나 삭제하세요"
  "{} and {} answer the same input; remove one": "{0}, {1} 파일이 같은 입력의 정답입니다. 하나를 삭제하세요"
  "{} is not from {} to {}; check the number and its unit": "{0} 값은 {1}부터 {2}까지의 범위를 벗어납니다. 수와 단위를 확인하세요"
  "only \"checker: float\" has a tolerance; set that, or remove this line": "허용 오차는 \"checker: float\"에서만 쓸 수 있습니다. 그렇게 설정하거나 이 줄을 지우세요"
  "expected a tolerance from 0 to below 1, such as 1e-6": "허용 오차는 1e-6처럼 0 이상 1 미만으로 적으세요"
  "the interactor gives the verdict, and only \"interactor: testlib\" can leave it to \"checker: testlib\"; remove this line": "결과는 인터랙터가 정하며, \"interactor: testlib\"일 때만 \"checker: testlib\"에 맡길 수 있습니다. 이 줄을 지우세요"
  "several passes need \"checker: icpc\" or \"interactor: icpc\", which writes each next input": "여러 번 실행하는 문제에는 다음 입력을 만들어 줄 \"checker: icpc\"나 \"interactor: icpc\"가 필요합니다"
  "\"{}\" cannot be a name: {}; choose another": "이름으로 쓸 수 없습니다: \"{0}\". {1!}. 다른 이름을 고르세요"
  "the {} is already defined on line {}; rename one of the two": "{1}번째 줄에 이미 정의되어 있습니다: {0}. 둘 중 하나의 이름을 바꾸세요"
  "expected a number of points, such as 30": "30처럼 배점을 수로 적으세요"
  "this is for a group with \"points\"; add those": "\"points\"가 있는 그룹에만 쓸 수 있습니다. 배점을 추가하세요"
  "there is no group \"{}\" before this one": "이 그룹보다 앞에 \"{0}\" 그룹이 없습니다"
  "the answer is blank; fill it in, write \"\" for no output, or remove the line": "정답이 비어 있습니다. 정답을 채우거나, 출력이 없다면 \"\"로 적거나, 이 줄을 지우세요"
  "a problem can generate at most {} tests": "한 문제에서 생성할 수 있는 테스트는 최대 {0}개입니다"
  "{} is not a regular file; replace or remove it": "일반 파일이 아닙니다: {0}. 바꾸거나 삭제하세요"
  "{} is a folder inside a group; move its tests up into {}": "{0} 폴더가 그룹 안에 있습니다. 그 안의 테스트를 {1} 폴더로 옮기세요"
  "{} would not be used; name a test's files NAME.in and NAME.ans, or move it away": "{0} 파일은 쓰이지 않습니다. 테스트 파일의 이름을 NAME.in과 NAME.ans로 하거나 다른 곳으로 옮기세요"
  "{} and {} are the same part of one test; remove one": "{0}, {1} 파일이 한 테스트에서 같은 역할을 합니다. 하나를 삭제하세요"
  "{}:{}: the test {} is also a file in {}; rename one of the two": "{0}:{1}: {2} 테스트가 {3}에 파일로도 있습니다. 둘 중 하나의 이름을 바꾸세요"
  "{} is an answer with no input; add {}.in, or remove it": "정답 파일 {0}에 맞는 입력이 없습니다. {1}.in을 추가하거나 이 파일을 삭제하세요"
  "{} is in no group; move it into a group's folder, such as {}": "{0} 파일이 어느 그룹에도 속하지 않습니다. {1} 같은 그룹 폴더로 옮기세요"
  "{} is no group's folder; add \"- name: {}\" to the groups in {}, or move it": "{0} 폴더에 해당하는 그룹이 없습니다. {2}의 groups에 \"- name: {1}\" 항목을 추가하거나 폴더를 옮기세요"
  "expected a number from {} to {} in <{}>, found \"{}\"": "<{2}>에는 {0}부터 {1}까지의 수가 있어야 합니다 (적힌 값: \"{3}\")"
  "\"{}\" cannot be used: {}": "\"{0}\" 값은 쓸 수 없습니다: {1!}"
  "\"{}\" leads outside the package": "\"{0}\" 경로가 패키지 밖을 가리킵니다"
  "{} must be a plain file name": "{0} 값은 경로 없는 파일 이름이어야 합니다"
  "<{}> has no <source>": "<{0}>에 <source>가 없습니다"
  "Polygon's problems that run a solution twice are not supported": "풀이를 두 번 실행하는 Polygon 문제는 지원하지 않습니다"
  "there is no <testset>": "<testset>이 없습니다"
  "checkers of the type \"{}\" are not supported": "\"{0}\" 유형의 체커는 지원하지 않습니다"
  "a scorer is not supported": "scorer는 지원하지 않습니다"
  "<{}> must be a path with one number in it, such as tests/%02d": "<{0}> 값은 tests/%02d처럼 번호가 하나 들어가는 경로여야 합니다"
  "the input {} is missing, and no generator makes it; download the package again": "입력 파일({0})이 없고, 이를 만드는 생성기도 없습니다. 패키지를 다시 내려받으세요"
  "the generator \"{}\" is not among the executables": "\"{0}\" 생성기가 executables에 없습니다"
  "the points policy \"{}\" is not supported": "\"{0}\" 배점 방식은 지원하지 않습니다"
  "each <group> needs a name of its own": "<group>마다 서로 다른 이름이 있어야 합니다"
  "<{}> is missing here": "여기에 <{0}> 요소가 없습니다"
  "{}:{}: the test {} is {}; run `judge test build {}`": "{0}:{1}: {2} 테스트가 {3!}. `judge test build {4}` 명령을 실행하세요"
  "out of date": "최신 상태가 아닙니다"
  "not built": "아직 생성되지 않았습니다"
  "{} has no tests; check that the package is complete": "{0} 문제에 테스트가 없습니다. 패키지에 빠진 파일이 없는지 확인하세요"
  "the group \"{}\" has points and no tests; add one with `judge test add {} FILE --group {}`": "\"{0}\" 그룹에 배점은 있는데 테스트가 없습니다. `judge test add {1} FILE --group {2}` 명령으로 추가하세요"
  "{} has no tests; add one with `judge test add {} FILE`": "{0} 문제에 테스트가 없습니다. `judge test add {1} FILE`로 추가하세요"
  "{} is no problem package, as it has neither a problem.xml nor a data/secret; if it holds several, unpack it": "{0}에는 problem.xml도 data/secret도 없어 문제 패키지가 아닙니다. 여러 패키지가 들어 있다면 압축을 푸세요"
  "statement language": ""
  "{} is not a workspace, as it has no problems/ folder; `judge init {}` makes one": "{0}에는 problems/ 폴더가 없어 작업 폴더가 아닙니다. `judge init {1}` 명령으로 만드세요"
  "{} is not in this workspace, and is no package either, as it has no data/secret; name its workspace with -C": "{0} 문제는 이 작업 폴더에 없고, data/secret이 없어 패키지도 아닙니다. -C로 그 문제의 작업 폴더를 지정하세요"
  "{} is a file, where a problem's id should be; `judge problems` lists those": "문제 ID가 올 자리에 파일({0})을 적었습니다. `judge problems`로 문제 ID를 확인하세요"
  # judge/scoring
  "submission {} ran on only {} of {} tests, so its share is not known; run `judge rejudge --all --problem {}` first": "{0}번 제출은 테스트 {2}개 중 {1}개만 실행해 통과 비율을 알 수 없습니다. 먼저 `judge rejudge --all --problem {3}` 명령을 실행하세요"
  "the group \"{}\" needs itself; remove that dependency": "\"{0}\" 그룹이 자기 자신에 의존합니다. 그 의존 관계를 지우세요"
  # judge/service
  "only the owner and the staff may do this": "관리자와 운영진만 할 수 있습니다"
  "only the owner may do this": "관리자만 할 수 있습니다"
  "no other failing input is shown during the contest": "대회 중에는 다른 반례를 보여 주지 않습니다"
  "no other failing input is shown while the assignment is open": "과제가 진행 중일 때는 다른 반례를 보여 주지 않습니다"
  "the owner has not allowed other failing inputs to be shown": "관리자가 다른 반례의 공개를 허용하지 않았습니다"
  "the owner does not share the solutions of others": "관리자가 다른 사람의 풀이를 공개하지 않았습니다"
  "the solutions of others are shown once the problem's contests and assignments have closed": "다른 사람의 풀이는 이 문제가 나온 대회와 과제가 끝난 뒤에 볼 수 있습니다"
  "{} is a problem of the assignment {}; take it out of that first": "{0} 문제는 {1} 과제에 들어 있습니다. 먼저 과제에서 빼세요"
  "name the tests to remove; `judge test list {}` shows them": "삭제할 테스트를 지정하세요. `judge test list {0}` 명령으로 목록을 볼 수 있습니다"
  "--add needs a reference; {}": "--add에는 모범 풀이가 필요합니다. {0!}"
  "--output is empty; name a folder or a .zip": "--output이 비어 있습니다. 폴더나 .zip 파일을 지정하세요"
  "you have {} questions without an answer; wait for one": "아직 답변을 받지 못한 질문이 {0}개 있습니다. 답변을 기다리세요"
  "there is no contest \"{}\"; the owner makes one with `judge contest new`": "\"{0}\" 대회가 없습니다. 대회는 관리자가 `judge contest new`로 만듭니다"
  "the contest starts at {}; wait until then": "대회는 {0}에 시작합니다. 그때까지 기다리세요"
  "{} has started it virtually already, at {}": "{0} 님은 {1}에 이미 가상 참가를 시작했습니다"
  "{} is taking part in the contest; wait until it has ended": "{0} 님은 대회에 참가하고 있습니다. 대회가 끝날 때까지 기다리세요"
  "the text must have 1 to {} bytes; write it again": "내용은 1바이트 이상 {0}바이트 이하여야 합니다. 다시 작성하세요"
  "there is no question {}; `judge contest show` lists them": "{0}번 질문은 없습니다. `judge contest show`로 목록을 확인하세요"
  "the name {} is taken; choose another, or sign in with your token first": "이미 사용 중인 이름입니다: {0}. 다른 이름을 고르거나, 먼저 토큰으로 로그인하세요"
  "this link is closed or mistyped; ask the owner for a new one": "닫혔거나 잘못 입력한 링크입니다. 관리자에게 새 링크를 요청하세요"
  "{} people have joined, which is the limit; ask the owner for a token": "참가 인원이 정원({0}명)에 이르렀습니다. 관리자에게 토큰을 요청하세요"
  "a name needs a letter or a digit; choose another": "이름에는 글자나 숫자가 있어야 합니다. 다른 이름을 고르세요"
  "there is no workspace here; make one with `judge init`, or name one with -C": "여기에는 작업 폴더가 없습니다. `judge init`으로 만들거나 -C로 지정하세요"
  "--starts takes a time such as \"2026-05-02 13:00\", now or \"in 10m\", not \"{}\"": "--starts에는 \"2026-05-02 13:00\", now, \"in 10m\" 같은 시각을 적으세요 (받은 값: \"{0}\")"
  "\"{}\" cannot be a contest's id: {}; choose another": "대회 ID로 쓸 수 없습니다: \"{0}\". {1!}. 다른 ID를 고르세요"
  "name at least one problem; `judge problems` lists them": "문제를 하나 이상 지정하세요. `judge problems`로 목록을 볼 수 있습니다"
  "{} exists already; edit it, or choose another id": "{0} 파일이 이미 있습니다. 그 파일을 고치거나 다른 ID를 고르세요"
  "the contest's problems are not open; come back when they are": "대회 문제가 아직 공개되지 않았습니다. 공개된 뒤에 다시 확인하세요"
  "{} has not taken part virtually; ask for the ordinary standings": "{0} 님은 가상 참가를 하지 않았습니다. 일반 순위표를 보세요"
  "{} started at {}; choose a later time": "{0}의 시작 시각은 {1}입니다. 그보다 뒤의 시각을 고르세요"
  "the contest runs until {}; reveal its results after that": "대회는 {0}까지 진행됩니다. 그 뒤에 결과를 공개하세요"
  "the program passed every generated input that was tried; think of extreme and special cases": "생성해 본 입력은 모두 통과했습니다. 극단적인 경우와 특수한 경우를 생각해 보세요"
  "this problem has no generator and reference to find another failing input with": "이 문제에는 다른 반례를 찾는 데 필요한 생성기와 모범 풀이가 없습니다"
  "only a failure on a test can be explained": "테스트에서 틀린 제출만 이유를 찾아볼 수 있습니다"
  "submission {} has no verdict yet; run `judge rejudge --pending`": "{0}번 제출은 아직 결과가 없습니다. `judge rejudge --pending`을 실행하세요"
  "{} is not a problem of {}": "{0} 문제는 {1}에 들어 있지 않습니다"
  "the command line is grading this, or was interrupted": "명령줄에서 채점하고 있거나, 채점이 중단되었습니다"
  "no worker for {} is connected; the owner starts one with `judge worker`": "{0} 언어를 채점할 워커가 없습니다. 관리자가 `judge worker`로 워커를 시작해야 합니다"
  "it is waiting for its turn; other submissions in the queue: {}": "차례를 기다리고 있습니다. 대기 중인 다른 제출: {0}개"
  "no submissions found, as there is no history at {} yet": "{0}에 아직 제출 기록이 없어 찾은 제출이 없습니다"
  "no submissions found in {}": "{0}에서 찾은 제출이 없습니다"
  "; did you mean \"{}\"?": ""
  "submission {} has {}; `judge show {}` lists them": "{0}번 제출의 채점 이력은 {1}입니다. `judge show {2}` 명령으로 확인하세요"
  "name at least one submission; `judge history` lists them": "제출을 하나 이상 지정하세요. `judge history`로 목록을 볼 수 있습니다"
  "there is nothing to copy": "복사할 내용이 없습니다"
  "name the NATS servers with --nats URL or JUDGE_NATS": "--nats URL이나 JUDGE_NATS로 NATS 서버를 지정하세요"
  "--name cannot be used, as {}; choose another": "--name 값을 쓸 수 없습니다. {0!}. 다른 이름을 고르세요"
  "--user takes a name of 1 to 200 bytes of UTF-8": "--user에는 UTF-8로 1~200바이트인 이름을 적으세요"
  "there is no submission {}": "{0}번 제출은 없습니다"
  "{}, as there is no history at {} yet": "{0!}. {1}에 아직 제출 기록이 없습니다"
  "you have no such submission; choose one from the history": "내 제출 중에 그런 제출은 없습니다. 제출 기록에서 고르세요"
  "{}; use the student's id": "{0!}. 학번을 쓰세요"
  "{}; for a student, use their id or add them to it": "{0!}. 학생이라면 학번을 쓰거나 명단에 추가하세요"
  "there is no assignment \"{}\"; the owner defines one in assignments/{}.yaml": "\"{0}\" 과제가 없습니다. 과제는 관리자가 assignments/{1}.yaml에 정의합니다"
  "this problem is not ready; tell the owner": "이 문제는 아직 준비되지 않았습니다. 관리자에게 알려 주세요"
  "\"{}\" is not a number of points; write it like 5 or -2.5": "점수가 아닙니다: \"{0}\". 5나 -2.5처럼 적으세요"
  "the submission has several files; name the line's file too: {}": "이 제출에는 파일이 여러 개 있습니다. 그 줄이 있는 파일도 지정하세요: {0}"
  "there is no line \"{}\"; give a number from 1 to {}": "\"{0}\"번째 줄은 없습니다. 1부터 {1}까지의 수를 적으세요"
  "a mark needs points or a comment; give one or both": "첨삭에는 점수나 의견이 필요합니다. 하나 이상 적으세요"
  "the comment is over the limit of {}; shorten it": "의견이 길이 제한({0})을 넘습니다. 줄여 주세요"
  "the answer": "정답"
  "the output": "출력"
  "the checker rejects the answer to {}{}": "체커가 정답을 거부한 테스트가 있습니다: {0}{1}"
  "--svg needs a visualizer; {}": "--svg에는 시각화 도구가 필요합니다. {0!}"
  "there is no SVG of {}; the visualizer must print one for `--format svg`, and the input may be at most {}": "{0}의 SVG가 없습니다. 시각화 도구가 `--format svg`일 때 SVG를 출력해야 하고, 입력은 {1} 이하여야 합니다"
  "your earlier requests are still waiting; try again in a moment": "앞서 보낸 요청이 아직 대기 중입니다. 잠시 뒤에 다시 시도하세요"
  "name submissions either by number or by filters; leave one kind out": "제출은 번호와 조건 중 한 가지로만 지정할 수 있습니다. 하나를 빼세요"
  "submission {} cannot be graded: {}": "{0}번 제출을 채점할 수 없습니다: {1!}"
  "this report is no longer kept; the history has the verdicts": "이 보고서는 더 이상 보관하지 않습니다. 결과는 제출 기록에서 확인하세요"
  "an assignment's file decides its problems, its deadline and what counts; leave those options out": "과제의 문제, 마감, 반영 기준은 과제 파일에서 정합니다. 해당 옵션을 빼세요"
  "--trust names {}, which is not a folder; check its path": "--trust에 지정한 {0} 경로는 폴더가 아닙니다. 경로를 확인하세요"
  "--db is empty; give it a file's path": "--db가 비어 있습니다. 파일 경로를 지정하세요"
  "its package is outside the workspace; run `judge rejudge --pending`": "문제 패키지가 작업 폴더 밖에 있습니다. `judge rejudge --pending`을 실행하세요"
  "there is no sign-in {}; choose one from the list": "{0}번 로그인은 없습니다. 목록에서 고르세요"
  "solve this problem first, and then the solutions of others are shown": "이 문제를 먼저 맞혀야 다른 사람의 풀이를 볼 수 있습니다"
  "two files are named {}; remove one": "{0} 파일이 두 개 있습니다. 하나를 빼세요"
  "the language menu": ""
  "the file's name cannot be used, as {}; rename it": "쓸 수 없는 파일 이름입니다. {0!}. 이름을 바꾸세요"
  "the source is over the limit of {}; check that it is the right file": "소스 코드가 크기 제한({0})을 넘습니다. 맞는 파일인지 확인하세요"
  "there is no source; type or paste one, or choose a file": "소스 코드가 없습니다. 코드를 입력하거나 붙여 넣거나, 파일을 고르세요"
  "cannot tell the language from the text; choose one": "코드만으로는 언어를 알 수 없습니다. 언어를 고르세요"
  "cannot tell the language from the file's name; choose one, or use an extension such as .cpp": "파일 이름으로는 언어를 알 수 없습니다. 언어를 고르거나 .cpp 같은 확장자를 쓰세요"
  "this judge does not have {}; choose another language, or ask the owner for it": "이 채점기에는 {0} 언어가 없습니다. 다른 언어를 고르거나 관리자에게 설치를 요청하세요"
  "the judge cannot typeset this; tell the owner": "채점기가 이 문서를 표시하지 못했습니다. 관리자에게 알려 주세요"
  "no answers are given out during a contest or an open assignment": "대회나 과제가 진행 중일 때는 정답을 알려 주지 않습니다"
  "you have {} waiting already; submit again when one has been judged": "이미 채점을 기다리는 제출이 있습니다({0}). 하나가 채점된 뒤에 다시 제출하세요"
  "{} has no samples; {}": "{0} 문제에는 예제가 없습니다. {1!}"
  "submit the source instead": "소스 코드를 바로 제출하세요"
  "use --input, or give a group \"sample: true\"": "--input을 쓰거나 그룹에 \"sample: true\"를 지정하세요"
  "the name of the {} cannot be used, as {}; rename it": "{0!}의 이름을 쓸 수 없습니다. {1!}. 이름을 바꾸세요"
  "that upload is no longer kept; choose the files again": "올린 파일을 더 이상 보관하지 않습니다. 파일을 다시 고르세요"
  "{} is your own name, under which the owner's submissions are recorded; choose another": "관리자 본인의 제출을 기록하는 이름입니다: {0}. 다른 이름을 고르세요"
  "{} has a token already; --renew replaces it": "{0} 님은 이미 토큰이 있습니다. 바꾸려면 --renew를 쓰세요"
  "a name may be {} columns wide, and must be all visible; choose another": "이름은 너비가 {0}칸 이하이고 눈에 보이는 문자로만 이루어져야 합니다. 다른 이름을 고르세요"
  "name at least one user; `judge user list` lists them": "사용자를 한 명 이상 지정하세요. `judge user list`로 목록을 볼 수 있습니다"
  # judge/support
  "cannot write to {}: {}; check its permissions": "{0}에 쓸 수 없습니다: {1!}. 권한을 확인하세요"
  "cannot finish the change that is waiting in {}: {}; correct that, or delete that folder": "{0}에서 대기 중인 변경을 마칠 수 없습니다: {1!}. 원인을 해결하거나 그 폴더를 삭제하세요"
  "another user's change is waiting in {}; ask them to run `judge problems`": "다른 사용자의 변경이 {0}에서 대기 중입니다. 그 사용자에게 `judge problems`를 실행해 달라고 하세요"
  "cannot read the {} {}: {}; check its {}": ""
  "the {} {} is a folder; name a file": "{0!} 파일로 지정한 {1} 경로는 폴더입니다. 파일을 지정하세요"
  "the {} {} is over the limit of {}; check that it is the right file": "{0!} 파일({1})이 크기 제한({2})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the folder {}: {}": "{0} 폴더를 읽을 수 없습니다: {1!}"
  "{} has more than {} entries; check that it is the right folder": "{0}의 항목이 {1}개를 넘습니다. 맞는 폴더인지 확인하세요"
  "the archive {} {}": ""
  "\"{}\" is not a time; write it like 2s, 1.5s or 500ms": "시간이 아닙니다: \"{0}\". 2s, 1.5s, 500ms처럼 적으세요"
  "\"{}\" could be bytes or megabytes; add a unit, as in {}MiB": "\"{0}\"의 단위가 바이트인지 메가바이트인지 알 수 없습니다. {1}MiB처럼 단위를 붙이세요"
  "\"{}\" is not a size; write it like 512MiB or 64KiB": "크기가 아닙니다: \"{0}\". 512MiB나 64KiB처럼 적으세요"
  "it has no sheet": "시트가 없습니다"
  "it is too large": "너무 큽니다"
  "{} is not a usable XLSX file ({}); save it as CSV in your spreadsheet": "{0} 파일은 쓸 수 있는 XLSX 파일이 아닙니다({1!}). 스프레드시트에서 CSV로 저장하세요"
  "{} is not a text file; save it as CSV or XLSX in your spreadsheet": "{0} 파일은 텍스트 파일이 아닙니다. 스프레드시트에서 CSV나 XLSX로 저장하세요"
  "{} is neither UTF-8 nor CP949; save it as \"CSV UTF-8\"": "{0} 파일의 인코딩이 UTF-8도 CP949도 아닙니다. \"CSV UTF-8\"로 저장하세요"
  "a file's content is not Base64; encode it again": "파일 내용이 Base64가 아닙니다. 다시 인코딩하세요"
  "\"{}\" is not a time; write it like 2026-03-02, \"2026-03-02 14:30\", yesterday or 2h": "시각이 아닙니다: \"{0}\". 2026-03-02, \"2026-03-02 14:30\", yesterday, 2h처럼 적으세요"
  "unknown time zone \"{}\"; write it like Asia/Seoul, as /usr/share/zoneinfo lists them": "알 수 없는 시간대입니다: \"{0}\". Asia/Seoul처럼 /usr/share/zoneinfo에 있는 이름을 적으세요"
  "expected {} here, but found {}{}": "여기에는 {0!}이 와야 합니다. 적힌 것: {1}{2!}"
  "; put it in quotes if it is text": ""
  "expected true or false, but found \"{}\"": "true나 false를 적으세요 (적힌 값: \"{0}\")"
  "expected a whole number from {} to {}, but found \"{}\"": "{0}부터 {1}까지의 정수를 적으세요 (적힌 값: \"{2}\")"
  "\"{}\" is missing here; add it": "여기에 \"{0}\" 항목이 없습니다. 추가하세요"
  "expected a number from {} to {}, found \"{}\"": "{0}부터 {1}까지의 수를 적으세요 (적힌 값: \"{2}\")"
  "this alias is inside the value that it names": "이 별칭이 자신이 가리키는 값 안에 있습니다"
  "aliases expand to more than 64 MiB here; keep large tests in files": "별칭을 펼치면 64 MiB를 넘습니다. 큰 테스트는 파일로 두세요"
  "values are nested more than 32 deep; flatten them": "값의 중첩이 32단계를 넘습니다. 중첩을 줄이세요"
  "this expands to more than 64 MiB; keep tests in files": "펼치면 64 MiB를 넘습니다. 테스트는 파일로 두세요"
  "a second document starts here; remove the \"---\"": "여기에서 두 번째 문서가 시작됩니다. \"---\"를 지우세요"
  "\"{}\" is already set on line {}; keep one of the two": "\"{0}\" 항목은 {1}번째 줄에 이미 있습니다. 둘 중 하나만 남기세요"
  "this is not valid YAML ({}); {}": "올바른 YAML이 아닙니다({0}). {1!}"
  # judge/web
  "the input is empty; type or paste one": "입력이 비어 있습니다. 입력을 적거나 붙여 넣으세요"
  "choose the platform's download, which is a zip file": "학습 플랫폼에서 내려받은 zip 파일을 고르세요"
  "choose the platform's worksheet or gradebook export": "학습 플랫폼의 채점 워크시트나 성적부 파일을 고르세요"
  "a file in \"{}\" needs a \"name\", and either \"text\" or \"base64\"": "\"{0}\"의 파일에는 \"name\"과 함께 \"text\" 또는 \"base64\"가 있어야 합니다"
  "the body must be a JSON object; see /api/openapi.json": "요청 본문은 JSON 객체여야 합니다. /api/openapi.json을 참고하세요"
  "reply_to takes the id of a question": "reply_to에는 질문의 ID를 적으세요"
  "send \"open\", as true or false": "\"open\"을 true나 false로 보내세요"
  "this judge has no such endpoint; `access` lists those that it has": "이 채점기에는 그런 엔드포인트가 없습니다. `access`에서 목록을 확인하세요"
  "there is no such object; check its ID": "그런 객체가 없습니다. ID를 확인하세요"
  "this feed has no tokens; read it again from the beginning": "이 피드에는 토큰이 없습니다. 처음부터 다시 읽으세요"
  "\"{}\" must be a string; send an object with \"problem\", \"file_name\" and \"source\"": "\"{0}\" 값은 문자열이어야 합니다. \"problem\", \"file_name\", \"source\"가 있는 객체를 보내세요"
  "limit takes a number up to {}; use after=ID to get the next page": "limit에는 {0} 이하의 수를 적으세요. 다음 페이지는 after=ID로 받으세요"
  "name what to rejudge, with \"ids\", \"problem\" or \"user\"": "재채점할 대상을 \"ids\", \"problem\", \"user\" 중 하나로 지정하세요"
  "this needs a valid token; send it as Authorization: Bearer TOKEN": "유효한 토큰이 필요합니다. Authorization: Bearer TOKEN 헤더로 보내세요"
  "this address takes another method; see /api/openapi.json": "이 주소에는 다른 메서드를 써야 합니다. /api/openapi.json을 참고하세요"
  "there is nothing at this address; check its spelling": "이 주소에는 아무것도 없습니다. 주소를 확인하세요"
  "this is too long for a token or a name; type only that": "토큰이나 이름으로는 너무 깁니다. 토큰이나 이름만 입력하세요"
  "there is no such file; check its name": "그런 파일이 없습니다. 이름을 확인하세요"
  "the statement shows no such file; check its name": "문제 설명에 그런 파일이 없습니다. 이름을 확인하세요"
  "this submission has no picture": "이 제출에는 그림이 없습니다"
  "--url takes an address without a path, such as https://judge.example.org, not \"{}\"": "--url에는 https://judge.example.org처럼 경로가 없는 주소를 적으세요 (받은 값: \"{0}\")"
  "the request has no Host header; add one": "요청에 Host 헤더가 없습니다. 추가하세요"
  "this server does not accept that host name; start it with --url to allow it": "이 서버는 그 호스트 이름을 받지 않습니다. 허용하려면 --url을 지정해 서버를 시작하세요"
  "this request comes from another site; send it from the judge's own page": "다른 사이트에서 온 요청입니다. 채점기의 페이지에서 보내세요"
  "there is both new text and a file; send this text as it is, or choose the file again": "새로 쓴 코드와 파일이 함께 있습니다. 이 코드를 그대로 보내거나 파일을 다시 고르세요"
  "the body is not a form; send it from the page": "요청 본문이 폼 형식이 아닙니다. 페이지에서 보내세요"
  "after takes the id of the last submission on the page before": "after에는 이전 페이지의 마지막 제출 번호를 적으세요"
  "cannot listen on \"{}\": {}; give --listen an address such as 0.0.0.0": "\"{0}\"에서 접속을 받을 수 없습니다: {1!}. --listen에 0.0.0.0 같은 주소를 지정하세요"
  "cannot listen on {} port {}: {}; choose another with {}": "{0}의 {1}번 포트에서 접속을 받을 수 없습니다: {2!}. {3} 옵션으로 다른 값을 지정하세요"
  "the validator rejects {} for the group {}: {}": "검증기가 그룹 {1}의 입력으로 {0!}을(를) 거부합니다: {2}"
  "Choose another group": "다른 그룹을 고르세요"
  "{} is output-only, and DOMjudge and Kattis cannot judge that; keep it here": "{0}은(는) 출력만 제출하는 문제여서 DOMjudge와 Kattis가 채점할 수 없습니다. 여기에서 쓰세요"
  "its problem.yaml is neither ICPC's nor Hydro's; if it is from a workspace, copy its folders instead": "problem.yaml이 ICPC 형식도 Hydro 형식도 아닙니다. 작업 공간에서 가져온 것이라면 폴더를 그대로 복사하세요"
  "it is an archive within two others; unpack those first": "압축 파일 두 개 안에 든 압축 파일입니다. 바깥 것을 먼저 푸세요"
  "its tests have arguments or files, which problem.yaml cannot state; use the package as it is, in problems/": "테스트에 인수나 파일이 있는데, problem.yaml로는 나타낼 수 없습니다. 패키지를 problems/에 그대로 두고 쓰세요"
  "{} and {} give the checker different arguments, and the package would have both in data/{}; give their groups the same `checker_args`, or points": "{0} 테스트와 {1} 테스트가 체커에 서로 다른 인수를 주는데, 패키지에서는 둘 다 data/{2}에 들어갑니다. 두 그룹의 `checker_args`를 같게 하거나 배점을 주세요"
  "its tolerance of {} is not below 1, which problem.yaml cannot state; use the package as it is, in problems/": "허용 오차({0})가 1 이상인데, problem.yaml로는 나타낼 수 없습니다. 패키지를 problems/에 그대로 두고 쓰세요"
  "a batch can depend only on an earlier batch; remove this number": "배치는 앞선 배치에만 의존할 수 있습니다. 이 번호를 지우세요"
  "this is only for \"checker: icpc\" and \"interactor: icpc\"; remove this line": "\"checker: icpc\"와 \"interactor: icpc\"에서만 쓸 수 있습니다. 이 줄을 지우세요"
  "{} took more than {}; try again": "{0} 실행이 {1}을(를) 넘겼습니다. 다시 시도하세요"
  "it has several output validators, which problem.yaml cannot state; use the package as it is, in problems/": "출력 검증기가 여러 개인데, problem.yaml로는 나타낼 수 없습니다. 패키지를 problems/에 그대로 두고 쓰세요"
  "it is over the limit of {}": "크기 제한({0})을 넘습니다"
  "it is in the workspace already, as {}": "이미 작업 공간에 {0}(으)로 들어 있습니다"
  "it has no tests; check that it is complete": "테스트가 없습니다. 빠진 파일이 없는지 확인하세요"
  "tests and limits are for --from; name the solution with that": "테스트와 제한은 --from과 함께 씁니다. --from으로 풀이를 지정하세요"
  "{} gets {} on its own tests: {}": "{0}이(가) 자기 테스트에서 {1}을(를) 받습니다: {2!}"
  "--kind starts from a template, and --from from your solution; give only one": "--kind는 틀에서, --from은 풀이에서 시작합니다. 하나만 주세요"
  "--from takes one source file; name that": "--from에는 소스 파일 하나를 지정하세요"
  "the group {} has no tests; name another": "그룹 {0}에는 테스트가 없습니다. 다른 그룹을 지정하세요"
  "--empty and --examples contradict each other; give only one": "--empty와 --examples는 함께 쓸 수 없습니다. 하나만 주세요"
  "name what to import, or else give --listen; --port is only for that": "가져올 것을 지정하거나 --listen을 주세요. --port는 --listen에만 씁니다"
  "{} takes outputs, not a program; run it yourself, and submit a folder or zip of its outputs": "{0}은(는) 프로그램이 아니라 출력을 받습니다. 직접 실행한 뒤 출력이 든 폴더나 zip을 제출하세요"
  "{} takes a program, not its outputs; submit the source": "{0}은(는) 출력이 아니라 프로그램을 받습니다. 소스를 제출하세요"
  "the folder {} has no outputs; name each after its input, such as 1.out for 1.in": "폴더 {0}에 출력이 없습니다. 1.in의 출력은 1.out처럼 입력에 맞춰 이름을 붙이세요"
  "the input of the generator {} for {}": "생성기 {0}이(가) {1}(으)로 만든 입력"
  "the oracle is too slow for this input, so nothing confirms the reference's answer": "이 입력에는 검산용 풀이가 너무 느려서 모범 풀이의 답을 확인하지 못했습니다"
  "the validator rejects {} of {} inputs for this group, so those were not tried": "검증기가 입력 {1}개 가운데 {0}개를 이 그룹에 맞지 않는다고 거부해서, 그 입력은 시도하지 않았습니다"
  "there is no output for this test; name it {}.out": "이 테스트의 출력이 없습니다. 이름을 {0}.out으로 붙이세요"
  "a checker for a single test is not supported": "테스트 하나만을 위한 체커는 지원하지 않습니다"
  "DMOJ's generators are not supported; run it, and list the files that it makes": "DMOJ의 생성기는 지원하지 않습니다. 생성기를 실행해서 나온 파일을 나열하세요"
  "expected the name of a source file": "소스 파일의 이름이 와야 합니다"
  "this is Python code for DMOJ's own judge, which is not supported": "DMOJ 채점기용 Python 코드여서 지원하지 않습니다"
  "its <{}> is not a positive number in a known unit; correct that": "<{0}>이(가) 알려진 단위의 양수가 아닙니다. 고쳐 주세요"
  "its test {} has no <{}>; add that, or remove the test": "테스트 {0}에 <{1}>이(가) 없습니다. 추가하거나 그 테스트를 지우세요"
  "it is answered with a text and not with a program, which is not supported": "프로그램이 아니라 글로 답하는 문제여서 지원하지 않습니다"
  "it has no tests, as another judge ({}) grades it": "다른 채점 사이트({0})가 채점하는 문제여서 테스트가 없습니다"
  "{}:{}: this is not valid XML ({}); export it again": "{0}:{1}: 올바른 XML이 아닙니다({2}). 다시 내보내세요"
  "{} has no <fps> with an <item> in it; check that it is an FPS file": "{0}에 <item>이 든 <fps>가 없습니다. FPS 파일이 맞는지 확인하세요"
  "\"checker\" is missing here; name the checker's file": "여기에 \"checker\"가 없습니다. 체커 파일을 지정하세요"
  "problems of the type \"{}\" are not supported": "\"{0}\" 유형의 문제는 지원하지 않습니다"
  "Hydro's problems with several passes are not supported": "여러 번 실행하는 Hydro 문제는 지원하지 않습니다"
  "each subtask needs an id of its own": "서브태스크마다 id가 달라야 합니다"
  "submit-answer cannot be combined with interaction or several passes": "submit-answer는 인터랙션이나 여러 번 실행과 함께 쓸 수 없습니다"
  "{} says how another judge uses these tests; bring the problem in with `judge import`": "{0}에 다른 채점기가 이 테스트를 쓰는 방법이 적혀 있습니다. `judge import`로 문제를 가져오세요"
  "its scores have no upper bound, which problem.yaml cannot state; use the package as it is, in problems/": "점수에 상한이 없는데, problem.yaml로는 나타낼 수 없습니다. 패키지를 problems/에 그대로 두고 쓰세요"
  "it has more than {} groups of tests; merge some": "테스트 그룹이 {0}개를 넘습니다. 몇 개를 합치세요"
  "this is only for \"checker: tokens\" and \"checker: float\"; remove this line": "\"checker: tokens\"와 \"checker: float\"에서만 쓸 수 있습니다. 이 줄을 지우세요"
  "an output-only problem cannot have an interactor or several passes": "출력만 제출하는 문제에는 인터랙터나 여러 번 실행을 쓸 수 없습니다"
  "the problem has no file \"{}\"; add it, or correct its name": "문제에 \"{0}\" 파일이 없습니다. 추가하거나 이름을 고치세요"
  "{} takes outputs, so there is no program to mutate": "{0}은(는) 출력을 받는 문제여서 변형할 프로그램이 없습니다"
  "this submission has only outputs, so there is no program to run again": "이 제출에는 출력만 있어서 다시 실행할 프로그램이 없습니다"
  "{} takes outputs, so there is no program to try; submit them": "{0}은(는) 출력을 받는 문제여서 실행해 볼 프로그램이 없습니다. 출력을 제출하세요"
  "each of its tests needs an \"input\" and an \"output\"; update the extension": "테스트마다 \"input\"과 \"output\"이 있어야 합니다. 확장 프로그램을 업데이트하세요"

# The same for what is put together while the judge runs, and so is no string in the source.
parts:
  # These join messages. A general "{}; {}" would also split what a program has printed.
  "{}: {}": "{0}: {1!}"
  "{} ({})": "{0!} ({1})"
  "{} / {}": "{0!} / {1!}"
  "{} / {} / {} / {}": "{0!} / {1!} / {2!} / {3!}"
  # These are counts.
  "1 test": "1개 테스트"
  "{} tests": "{0#}개 테스트"
  "1 input": "1개 입력"
  "{} inputs": "{0#}개 입력"
  "1 line": "1줄"
  "{} lines": "{0#}줄"
  # judge/authoring
  "the group {} has no points, so this test can change a verdict but no score": "{0} 그룹에는 배점이 없어 이 테스트는 결과만 바꿀 수 있고 점수는 바꾸지 못합니다"
  "a test in {} has it already": "{0} 그룹에 같은 이름의 테스트가 이미 있습니다"
  "a test without --answer or an answer's file": "--answer나 정답 파일이 없는 테스트"
  "generating tests": "테스트 생성"
  "answering generated tests": "생성한 테스트의 정답 만들기"
  "{} has no answer, so it": "정답이 없는 {0} 테스트"
  "your answer:": "지정한 정답:"
  # judge/classroom
  "expected a length of time, such as {} or {}": "{0}, {1}처럼 시간 길이를 적으세요"
  "\"{}\" is not a date; write it like 2026-03-02 or \"2026-03-02 14:30\"": "날짜가 아닙니다: \"{0}\". 2026-03-02나 \"2026-03-02 14:30\"처럼 적으세요"
  "there is no file \"{}\"; correct its path, or remove it": "\"{0}\" 파일이 없습니다. 경로를 고치거나 이 항목을 지우세요"
  "there is no folder \"{}\"; correct its path, or remove it": "\"{0}\" 폴더가 없습니다. 경로를 고치거나 이 항목을 지우세요"
  "{}, row {}: \"{}\" is not taken for a student; if it is one, give it an id like the others": "{0}, {1}행: \"{2}\" 항목은 학생으로 보지 않았습니다. 학생이라면 다른 학생과 같은 형식의 학번을 적으세요"
  "the id is over 200 bytes long; check that this is the class list": "학번이 200바이트를 넘습니다. 수강생 명단이 맞는지 확인하세요"
  "the name is over 1000 bytes long; check its quotes": "이름이 1000바이트를 넘습니다. 따옴표를 확인하세요"
  "the spreadsheet has rounded an id to {}; format that column as text, and save it again": "스프레드시트가 학번을 반올림했습니다({0}). 그 열의 서식을 텍스트로 바꾸고 다시 저장하세요"
  "two students are called {}; add a column of ids": "이름이 {0}인 학생이 둘입니다. 학번 열을 추가하세요"
  "{} is the id of both {} and {}; correct one": "{1}, {2} 학생의 학번이 {0} 하나로 같습니다. 한쪽을 고치세요"
  "{} has no row for {}; download it again": "{0}에 {1} 학생의 행이 없습니다. 다시 내려받으세요"
  "{} students are called {}, so each has the download's number after the name; grade again with --sheet, or give them their ids with `judge reassign`": "이름이 {1}인 학생이 {0}명이어서 이름 뒤에 내려받은 파일의 번호를 붙였습니다. --sheet를 지정해 다시 채점하거나 `judge reassign`으로 학번을 지정하세요"
  "only zip and tar archives can be opened; unpack it in the same folder": "zip과 tar 압축 파일만 열 수 있습니다. 같은 폴더에 압축을 푸세요"
  "it is in no known language": "언어를 알 수 없습니다"
  "the platform made it": "학습 플랫폼이 만든 파일입니다"
  "Canvas marks these students as late: {}": "Canvas에서 지각으로 표시된 학생: {0}"
  "it is a later copy of another program by this student": "이 학생이 낸 다른 프로그램의 사본입니다"
  "{} has {} programs for {}, such as {}; if that is not one student, describe the names with --pattern": "{0} 학생이 {2} 문제에 낸 프로그램이 {3} 등 {1}개입니다. 한 학생이 아니라면 --pattern으로 이름 형식을 알려 주세요"
  "{}; grade again with the platform's --sheet, correct the roster, or use `judge reassign`": "{0!}. 학습 플랫폼의 시트를 --sheet로 지정해 다시 채점하거나, 명단을 고치거나, `judge reassign`을 쓰세요"
  "these students handed in nothing that can be graded: {}": "채점할 수 있는 파일을 내지 않은 학생: {0}"
  "it is for {}": "{0} 문제의 파일입니다"
  "no program that was imported uses it": "가져온 프로그램 중 이 파일을 쓰는 것이 없습니다"
  "{} (or use --problem)": "{0!} (또는 --problem을 쓰세요)"
  # judge/cli, and the errors that CLI11 words itself
  "\"{}\" is one argument too many": "불필요한 인자가 있습니다: \"{0}\""
  "\"{}\" is one argument too many, and a problem goes after --problem": "불필요한 인자가 있습니다: \"{0}\". 문제는 --problem 뒤에 적으세요"
  "{} needs a value": "{0} 옵션에는 값이 필요합니다"
  "{} is required; see `{} --help`": "{0} 인자가 필요합니다. `{1} --help`를 참고하세요"
  "{}: At Most {} required but received {}": "{0} 값은 {1}개까지만 지정할 수 있는데 {2}개를 받았습니다"
  "{}: At least {} required but received {}": "{0} 값이 {1}개 이상 필요한데 {2}개를 받았습니다"
  "Could not convert: {} = {}": "{0} 옵션에 쓸 수 없는 값입니다: {1}"
  "The following argument was not expected: {}": "불필요한 인자가 있습니다: {0}"
  "The following arguments were not expected: {}": "불필요한 인자가 있습니다: {0}"
  "usage: {}": "사용법: {0}"
  "{} submission to {} got JE, which replaces no verdict: {}": "{1} 문제의 제출 {0}개에서 채점 오류(JE)가 나 기존 결과를 유지합니다: {2!}"
  "{} submissions to {} got JE, which replaces no verdict: {}": "{1} 문제의 제출 {0}개에서 채점 오류(JE)가 나 기존 결과를 유지합니다: {2!}"
  "these match nobody on the roster, or more than one student: {}; `judge reassign` moves a submission": "명단에 없거나 여러 학생과 일치합니다: {0}. `judge reassign`으로 제출자를 바꿀 수 있습니다"
  "a submission that is pending or JE could change {} score; run `judge rejudge`": "채점 대기 중이거나 JE인 제출 때문에 점수 {0}개가 바뀔 수 있습니다. `judge rejudge`를 실행하세요"
  "a submission that is pending or JE could change {} scores; run `judge rejudge`": "채점 대기 중이거나 JE인 제출 때문에 점수 {0}개가 바뀔 수 있습니다. `judge rejudge`를 실행하세요"
  "the tests have changed since {} of the scores; run `judge rejudge`": "점수 {0}개는 채점한 뒤에 테스트가 바뀌었습니다. `judge rejudge`를 실행하세요"
  # judge/compile
  "the compiler took more than {}": "컴파일 시간이 제한({0})을 넘었습니다"
  "the compiler needed more than {} of memory": "컴파일러의 메모리 사용량이 제한({0})을 넘었습니다"
  "the compiler printed more than {}": "컴파일러의 출력이 제한({0})을 넘었습니다"
  "the compiler wrote more than {} of files": "컴파일러가 만든 파일의 크기가 제한({0})을 넘었습니다"
  "the compiler started too many processes": "컴파일러가 프로세스를 너무 많이 만들었습니다"
  "no class has the method \"public static void main(String[] args)\"; add it": "\"public static void main(String[] args)\" 메서드가 있는 클래스가 없습니다. 추가하세요"
  "the package has none that can be used here": "패키지에 여기에서 쓸 수 있는 것이 없습니다"
  "add {}.cpp, or that name in another language": "{0}.cpp 파일이나, 같은 이름의 다른 언어 파일을 추가하세요"
  "{} does not take {}; use {} or {}": "{0} 문제에는 {1} 언어로 제출할 수 없습니다. 쓸 수 있는 언어: {2}, {3}"
  "{} does not take {}; use {} or {} or {}": "{0} 문제에는 {1} 언어로 제출할 수 없습니다. 쓸 수 있는 언어: {2}, {3}, {4}"
  "{} does not take {}; use {} or {} or {} or {}": "{0} 문제에는 {1} 언어로 제출할 수 없습니다. 쓸 수 있는 언어: {2}, {3}, {4}, {5}"
  "{}; the problem's own driver {} calls {}, but a submission may not start processes; the setter must change the driver": "{0!}. 문제의 드라이버 {1}에서 {2} 호출을 하지만, 제출한 프로그램은 프로세스를 만들 수 없습니다. 출제자가 드라이버를 고쳐야 합니다"
  "cannot tell the language of standard input from its name; add --lang with one of {}": "표준 입력으로 받은 소스는 언어를 알 수 없습니다. --lang으로 다음 중 하나를 지정하세요: {0}"
  "the folder {} has files in {} and {}; choose one with --lang": "{0} 폴더에 여러 언어({1}, {2})의 파일이 있습니다. --lang으로 하나를 고르세요"
  # judge/db
  "{} is another program's database; it is unchanged. Choose another file with --db": "{0} 파일은 다른 프로그램의 데이터베이스여서 그대로 두었습니다. --db로 다른 파일을 지정하세요"
  "{} is not a database; it is unchanged. Choose another file with --db": "{0} 파일은 데이터베이스가 아니어서 그대로 두었습니다. --db로 다른 파일을 지정하세요"
  "{} is damaged; it is unchanged. Choose another file with --db": "{0} 파일은 손상되어 있어 그대로 두었습니다. --db로 다른 파일을 지정하세요"
  "{} needs a newer judge (its schema is version {}, and this judge knows {}); it is unchanged. Choose another file with --db": "{0} 파일은 더 새로운 채점기가 필요해 그대로 두었습니다(파일의 스키마는 버전 {1}, 이 채점기는 버전 {2}). --db로 다른 파일을 지정하세요"
  # judge/debugging
  "a search": "반례 찾기"
  "the validator rejects the generator's input for {}: {}": "생성기에 {0} 인자를 주어 만든 입력을 검증기가 거부했습니다: {1}"
  "Fix whichever of the two is wrong": "둘 중 틀린 쪽을 고치세요"
  # judge/grading
  "line {}: expected the end of the output, found {}": "{0}번째 줄: 출력이 끝나야 하는데 더 있습니다: {1}"
  "line {}: expected {}, found the end of the output": "{0}번째 줄: 정답은 {1}인데, 출력이 먼저 끝났습니다"
  "line {} opens the file \"{}\", {}": "{0}번째 줄에서 \"{1}\" 파일을 여는데, {2!}"
  "line {} of {} opens the file \"{}\", {}": "{1}의 {0}번째 줄에서 \"{2}\" 파일을 여는데, {3!}"
  "line {} has {}, as text pasted from a web page does; type each such character again": "{0}번째 줄에 {1!} 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔히 섞이는 문자이니 모두 직접 다시 입력하세요"
  "line {} of {} has {}, as text pasted from a web page does; type each such character again": "{1}의 {0}번째 줄에 {2!} 문자가 있습니다. 웹 페이지에서 복사한 코드에 흔히 섞이는 문자이니 모두 직접 다시 입력하세요"
  "an import is missing; add `{}` at the top": "import가 빠졌습니다. 맨 위에 `{0}` 줄을 추가하세요"
  "imports are missing; add `{}` at the top": "import가 여러 개 빠졌습니다. 맨 위에 `{0!}` 줄을 추가하세요"
  "{}` and `{}": "{0}`, `{1!}"
  "the program uses {}, which only Visual C++ has; write {}": "Visual C++에만 있는 기능({0})을 썼습니다. 대신 이렇게 쓰세요: {1}"
  "other judges would refuse this program, which relies on what the headers of Visual C++ declare": "이 프로그램은 Visual C++ 헤더의 선언에 의존하므로 다른 채점기에서는 통과하지 못합니다"
  "other judges would refuse {}, which only Visual C++ has": "Visual C++에만 있는 기능({0})은 다른 채점기에서 쓸 수 없습니다"
  "{} (SIG{}": "{0!} (SIG{1}"
  "pass {}: {}": "{0}번째 실행: {1!}"
  "the {} of {} does not compile:": "{1} 문제의 {0!}가 컴파일되지 않습니다:"
  "the {} {} failed: {}": "{0!} {1} 실행에 실패했습니다: {2!}"
  "the {} {} failed on {}: {}": "{0!} {1} 실행에 실패했습니다({2}): {3!}"
  "the reference and the oracle disagree on {}; fix whichever is wrong": "{0}에서 모범 풀이와 검산용 풀이의 답이 다릅니다. 틀린 쪽을 고치세요"
  "the reference:": "모범 풀이:"
  "the oracle:": "검산용 풀이:"
  "the test:": "테스트:"
  "the answer:": "정답:"
  "the output:": "출력:"
  "the checker: {}": "체커: {0}"
  # judge/model
  "{} is not on the roster": "명단에 없는 이름입니다: {0}"
  "{} could be {} or {}": "{0}에 해당하는 학생이 여럿입니다: {1}, {2}"
  "reference": "모범 풀이"
  "oracle": "검산용 풀이"
  "validator": "검증기"
  "generator": "생성기"
  "visualizer": "시각화 도구"
  "checker": "체커"
  "interactor": "인터랙터"
  "grader": "그레이더"
  # judge/problem
  "name them like 1.in and 1.out, or input1.txt and output1.txt": "파일 이름을 1.in과 1.out, 또는 input1.txt와 output1.txt처럼 지으세요"
  "the group {} is already defined on line {}; rename one of the two": "{0} 그룹은 {1}번째 줄에 이미 정의되어 있습니다. 둘 중 하나의 이름을 바꾸세요"
  "the test {} is already defined on line {}; rename one of the two": "{0} 테스트는 {1}번째 줄에 이미 정의되어 있습니다. 둘 중 하나의 이름을 바꾸세요"
  # judge/scoring
  "unknown: not on the roster": "명단에 없음"
  "absent": "미제출"
  "handed in nothing that could be graded": "채점할 수 있는 제출물 없음"
  "{}: {} late": "{0}: 기한을 넘긴 제출 {1}개"
  "time unknown, taken as on time": "시각 모름, 기한 내 제출로 처리"
  "time unknown, marked late by the platform": "시각 모름, 학습 플랫폼에서 지각으로 표시"
  "{}: {}% late penalty": "{0}: 지각 감점 {1}%"
  "{}: marked +{}": "{0}: 첨삭 +{1}점"
  "{}: marked -{}": "{0}: 첨삭 -{1}점"
  "{}: {} void": "{0}: 무효 제출 {1}개"
  "not judged yet": "채점 대기"
  # judge/service
  "{} has no token and no submission yet; check the name": "{0} 님은 아직 토큰도 제출도 없습니다. 이름을 확인하세요"
  "submission {} has {} judgement; `judge show {}` lists them": "{0}번 제출의 채점 이력은 {1}개입니다. `judge show {2}` 명령으로 확인하세요"
  "submission {} has {} judgements; `judge show {}` lists them": "{0}번 제출의 채점 이력은 {1}개입니다. `judge show {2}` 명령으로 확인하세요"
  "the language {} is no longer in languages.yaml": "{0} 언어가 이제 languages.yaml에 없습니다"
  "its problem has been removed": "문제가 삭제되었습니다"
  "the folder {} has files in {}; choose one with the language menu": "{0} 폴더에 여러 언어({1})의 파일이 있습니다. 언어 메뉴에서 하나를 고르세요"
  "the folder {} has files in {} and {}; choose one with the language menu": "{0} 폴더에 여러 언어({1}, {2})의 파일이 있습니다. 언어 메뉴에서 하나를 고르세요"
  "the folder {} has no file in {}; check the language menu": "{0} 폴더에 {1} 파일이 없습니다. 언어 메뉴를 확인하세요"
  "you have {} submission waiting already; submit again when one has been judged": "이미 제출 {0}개가 채점을 기다리고 있습니다. 채점된 뒤에 다시 제출하세요"
  "you have {} submissions waiting already; submit again when one has been judged": "이미 제출 {0}개가 채점을 기다리고 있습니다. 하나가 채점된 뒤에 다시 제출하세요"
  "download": "내려받은 파일"
  "{} student had a token already; --renew replaces those": "학생 {0}명은 이미 토큰이 있습니다. 바꾸려면 --renew를 쓰세요"
  "{} students had a token already; --renew replaces those": "학생 {0}명은 이미 토큰이 있습니다. 바꾸려면 --renew를 쓰세요"
  # judge/support/disk, with the kinds of file that are read and the system's reasons
  "cannot read the {} {}: {}; check its path": "{0!} 파일({1})을 읽을 수 없습니다: {2!}. 경로를 확인하세요"
  "cannot read the {} {}: {}; check its permissions": "{0!} 파일({1})을 읽을 수 없습니다: {2!}. 권한을 확인하세요"
  "the {} on standard input is over the limit of {}; check that it is the right file": "표준 입력으로 받은 {0!} 파일이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the file {}: {}; check its path": "파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the file {} is over the limit of {}; check that it is the right file": "파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the included file {}: {}; check its path": "포함 파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the included file {} is over the limit of {}; check that it is the right file": "포함 파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the language file {}: {}; check its path": "언어 설정 파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the language file {} is over the limit of {}; check that it is the right file": "언어 설정 파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the problem definition {}: {}; check its path": "문제 정의 파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the problem definition {} is over the limit of {}; check that it is the right file": "문제 정의 파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the program's file {}: {}; check its path": "프로그램 파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the program's file {} is over the limit of {}; check that it is the right file": "프로그램 파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the starter code {}: {}; check its path": "기본 코드 파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the starter code {} is over the limit of {}; check that it is the right file": "기본 코드 파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "cannot read the time limit {}: {}; check its path": "시간 제한 파일({0})을 읽을 수 없습니다: {1!}. 경로를 확인하세요"
  "the time limit {} is over the limit of {}; check that it is the right file": "시간 제한 파일({0})이 크기 제한({1})을 넘습니다. 맞는 파일인지 확인하세요"
  "answer": "정답"
  "assignment": "과제"
  "attachment": "첨부"
  "contest": "대회"
  "figure": "그림"
  "gradebook": "성적부"
  "header": "헤더"
  "input": "입력"
  "program": "프로그램"
  "receipt": "제출 확인서"
  "report": "보고서"
  "roster": "명단"
  "settings": "설정"
  "sheet": "시트"
  "source": "소스"
  "statement": "문제 설명"
  "No such file or directory": "그런 파일이나 폴더가 없습니다"
  "Permission denied": "권한이 없습니다"
  "Not a directory": "폴더가 아닙니다"
  "Read-only file system": "읽기 전용 파일 시스템입니다"
  "Address already in use": "이미 사용 중인 주소입니다"
  "{} is a link to {}, which does not exist; restore that, or remove the link": "{0} 링크가 가리키는 {1} 경로가 없습니다. 복구하거나 링크를 삭제하세요"
  "{} is a link that leads outside {}, to {}; put a copy in its place": "{0} 링크가 {1} 밖의 {2} 경로를 가리킵니다. 링크 대신 사본을 두세요"
  "{} is a link that leads outside {}, to {}; put a copy in its place, or allow it with --trust {}": "{0} 링크가 {1} 밖의 {2} 경로를 가리킵니다. 링크 대신 사본을 두거나 --trust {3} 옵션으로 허용하세요"
  "it is a link": "링크입니다"
  "the archive {} has a name that cannot be used ({}); rename it and make the archive again": "압축 파일 {0}에 쓸 수 없는 이름이 있습니다({1!}). 이름을 바꾸고 다시 압축하세요"
  "the archive {} expands past the limit of {} or {} files; remove some files from it": "압축 파일 {0}의 내용이 제한({1} 또는 파일 {2}개)을 넘습니다. 파일을 일부 빼세요"
  "the archive {} has \"{}\", which leads outside it; remove that entry": "압축 파일 {0}의 \"{1}\" 항목이 바깥 경로를 가리킵니다. 그 항목을 빼세요"
  "the archive {} has a password; save it without one": "압축 파일 {0}에 암호가 걸려 있습니다. 암호 없이 다시 압축하세요"
  "the archive {} cannot be read: {}; check that it is a complete zip or tar file": "압축 파일({0})을 읽을 수 없습니다: {1!}. 온전한 zip이나 tar 파일인지 확인하세요"
  "it is damaged": "파일이 손상되었습니다"
  # judge/support/text
  "{}; did you mean \"{}\"?": "{0!}. 혹시 \"{1}\"인가요?"
  "{}; there are none": "{0!}. 고를 수 있는 것이 하나도 없습니다"
  "{}; choose from {}": "{0!}. 다음 중에서 고르세요: {1}"
  "unknown assignment \"{}\"": "알 수 없는 과제입니다: \"{0}\""
  "unknown checker \"{}\"": "알 수 없는 체커입니다: \"{0}\""
  "unknown command \"{}\"": "알 수 없는 명령입니다: \"{0}\""
  "unknown contest \"{}\"": "알 수 없는 대회입니다: \"{0}\""
  "unknown convention \"{}\"": "알 수 없는 인터랙터 규약입니다: \"{0}\""
  "unknown file \"{}\"": "알 수 없는 파일입니다: \"{0}\""
  "unknown flag of the default grader \"{}\"": "알 수 없는 기본 그레이더 플래그입니다: \"{0}\""
  "unknown flag of the default output validator \"{}\"": "알 수 없는 기본 출력 검증기 플래그입니다: \"{0}\""
  "unknown group \"{}\"": "알 수 없는 그룹입니다: \"{0}\""
  "unknown key \"{}\"": "알 수 없는 키입니다: \"{0}\""
  "unknown kind \"{}\"": "알 수 없는 종류입니다: \"{0}\""
  "unknown language \"{}\"": "알 수 없는 언어입니다: \"{0}\""
  "unknown option \"{}\"": "알 수 없는 옵션입니다: \"{0}\""
  "unknown placeholder \"{}\"": "알 수 없는 자리 표시자입니다: \"{0}\""
  "unknown platform \"{}\"": "알 수 없는 학습 플랫폼입니다: \"{0}\""
  "unknown problem \"{}\"": "알 수 없는 문제입니다: \"{0}\""
  "unknown scoring \"{}\"": "알 수 없는 채점 방식입니다: \"{0}\""
  "unknown statement language \"{}\"": "알 수 없는 문제 설명 언어입니다: \"{0}\""
  "unknown test \"{}\"": "알 수 없는 테스트입니다: \"{0}\""
  "unknown type \"{}\"": "알 수 없는 유형입니다: \"{0}\""
  "unknown user \"{}\"": "알 수 없는 사용자입니다: \"{0}\""
  "unknown value \"{}\"": "알 수 없는 값입니다: \"{0}\""
  "unknown verdict \"{}\"": "알 수 없는 결과입니다: \"{0}\""
  "it is empty": "이름이 비어 있습니다"
  "it is over {} bytes long": "이름이 {0}바이트를 넘습니다"
  "it starts with a dot": "이름이 점으로 시작합니다"
  "it has a slash": "이름에 슬래시가 있습니다"
  "it has an unprintable character": "이름에 표시할 수 없는 문자가 있습니다"
  # judge/support/yaml
  "expected {} here, but found {}; put it in quotes if it is text": "여기에는 {0!}이 와야 하는데 {1!}이 있습니다. 문자열이라면 따옴표로 감싸세요"
  "a single value": "단일 값"
  "a list (\"- item\")": "목록(\"- item\")"
  "a map (\"key: value\")": "맵(\"key: value\")"
  "indent with spaces, not tabs": "탭 대신 공백으로 들여 쓰세요"
  "replace the no-break spaces, which come with text from web pages": "웹 페이지에서 복사할 때 섞인 줄 바꿈 없는 공백(NBSP)을 일반 공백으로 바꾸세요"
  "remove the lines of backquotes": "백틱으로 된 줄을 지우세요"
  "check the indentation, quotes and brackets here and above": "이 줄과 그 위의 들여쓰기, 따옴표, 괄호를 확인하세요"
  # judge/web
  "the server is stopping; try again in a moment": "서버가 종료되는 중입니다. 잠시 뒤에 다시 시도하세요"
  "the judge has failed, and has logged why; tell the owner": "채점기에 오류가 나서 원인을 로그에 남겼습니다. 관리자에게 알려 주세요"
  "the request is over the limit of {}; send a smaller one": "요청이 크기 제한({0})을 넘습니다. 더 작게 보내세요"
  "1 submission": "1개 제출"
  "{} submissions": "{0#}개 제출"
  "1 user": "1명"
  "{} users": "{0#}명"
  "1 more test": "그 밖의 테스트 1개"
  "{} more tests": "그 밖의 테스트 {0#}개"
  "a stale result predates the problem's current tests; `judge rejudge` updates it": "'변경됨'은 테스트가 바뀌기 전의 결과입니다. `judge rejudge`로 다시 채점하세요"
  "`judge stress --against` takes one with --validator": "`judge stress --against`에는 --validator로 검증기를 줄 수 있습니다"
  "a text's first line starts with more blanks than the next; write |2 in place of |, and indent the text by 2": "여러 줄 글의 첫 줄이 다음 줄보다 많은 공백으로 시작합니다. | 대신 |2를 쓰고 글을 2칸 들여쓰세요"
