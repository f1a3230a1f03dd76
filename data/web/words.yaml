# The interface's words, in English and in Korean. A template has each as {{t.KEY}}.
AC: [Accepted, 정답]
WA: [Wrong answer, 오답]
TLE: [Time limit exceeded, 시간 초과]
MLE: [Memory limit exceeded, 메모리 초과]
OLE: [Output limit exceeded, 출력 초과]
RTE: [Run-time error, 런타임 오류]
CE: [Compile error, 컴파일 오류]
JE: [Judge error, 채점 오류]
status_400: [That cannot be used, 잘못된 요청입니다]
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
allowances: [more for slower languages, 느린 언어는 추가 시간]
announcement: [Announcement, 공지]
answer: [Answer, 답변]
answer_asker: [Answer, 질문자에게 답변]
answer_everyone: [Answer for everyone, 모두에게 답변]
any: [All, 전체]
assignments: [Assignments, 과제]
bad_token:
  - That token is not valid. Ask the owner for a new one.
  - 유효하지 않은 토큰입니다. 관리자에게 새 토큰을 요청하세요.
best: [The best, 최고 점수]
cancel: [Cancel, 취소]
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
compiling: [Compiling, 컴파일 중]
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
elsewhere:
  - The command line is grading this, or was interrupted
  - 명령줄에서 채점 중이거나 중단된 제출입니다
errors: [Standard error, 표준 오류]
every_test: [Each test's time and memory, 테스트별 시간과 메모리]
expected: [Expected, 정답 출력]
explain: [Explain, 원인 분석]
explanation: [Why it fails, 틀린 이유]
file: [File, 파일]
fill_and_download: [Fill it in and download, 성적을 채워서 내려받기]
fill_sheet: [Send the grades back, 학습 플랫폼에 성적 올리기]
filter: [Apply, 적용]
for_owner: [Tests and rejudging, 테스트와 재채점]
freezes: [Standings freeze, 순위표 프리즈]
frozen: [frozen, 프리즈]
grade: [Grade, 채점하기]
gradebook: [Gradebook, 성적표]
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
late_penalty: [Late penalty, 지각 감점]
line: [line, 줄]
link_help:
  - Whoever has this link can make an account.
  - 이 링크를 가진 사람은 누구나 계정을 만들 수 있습니다.
mark: [Mark, 첨삭]
marked_points: [Points to add (negative to take), 더할 점수 (감점은 음수)]
memory: [Memory, 메모리]
memory_limit: [Memory limit, 메모리 제한]
newest: [Newest, 최신]
not_graded: [Files that will not be graded, 채점하지 않는 파일]
not_handed_in: [Not handed in, 미제출]
not_on_roster: [not on the roster, 명단에 없음]
not_open: [not open yet, 공개 전]
not_yours:
  - This is not your fault. Tell the owner, who can rejudge it.
  - 제출한 코드의 잘못이 아닙니다. 관리자에게 재채점을 요청하세요.
note: [Note, 비고]
nothing: [Nothing here yet., 아직 아무것도 없습니다.]
obstacles: [Tests that stop the most people, 가장 많이 틀린 테스트]
older: [Older, 이전 기록]
open: [open, 진행 중]
open_link: [Make a link for joining, 참가 링크 만들기]
opens: [Opens, 공개]
optional_answer: [Answer (empty for the reference's), 정답 (비워 두면 모범 풀이의 출력)]
optional_line: [Line (optional), 줄 번호 (선택)]
optional_name: [Name (optional), 이름 (선택)]
optional_pattern: [Pattern of the names (optional), 파일 이름 형식 (선택)]
optional_sheet: [Worksheet or gradebook export (optional), 채점 워크시트나 성적부 파일 (선택)]
or_file: [Or a file in its place, 또는 파일로 대신 제출]
other_language: [한국어, English]
output: [Output, 출력]
overdue: [past due, 마감 지남]
own_statistics: [These figures cover only your own submissions., 내 제출만 집계한 결과입니다.]
owner: [owner, 관리자]
passed: [Tests passed, 통과한 테스트]
penalty: [Penalty, 페널티]
penalty_per_try: [Penalty minutes for a rejected try, 오답 한 번의 페널티(분)]
pending: [Pending, 채점 대기]
picture: [Picture of the input, 입력 그림]
points: [Points, 배점]
practice: [practice, 연습]
preview: [Preview, 미리 보기]
problem: [Problem, 문제]
problems: [Problems, 문제]
problems_at_start:
  - The problems appear here at the start.
  - 대회가 시작되면 문제가 여기에 나타납니다.
question: [Question, 질문]
reassigned: [Reassigned, 제출자 변경]
redated: [Redated, 제출 시각 변경]
rejudge: [Rejudge, 재채점]
rejudge_all: [Rejudge all submissions, 모든 제출 재채점]
rejudge_help: [Only what has changed is run., 바뀐 테스트만 실행합니다.]
restored: [Restored, 무효 취소]
reveal_all: [Reveal all, 모두 공개]
reveal_next: [Reveal the next result, 다음 결과 공개]
score: [Score, 점수]
scores: [Scores, 점수판]
send: [Send, 보내기]
sheet: [The platform's worksheet or gradebook export, 학습 플랫폼의 채점 워크시트나 성적부 파일]
show_frozen: [Show what contestants see, 참가자에게 보이는 순위]
show_unfrozen: [Show the true results, 실제 순위 보기]
sign_in: [Sign in, 로그인]
sign_out: [Sign out, 로그아웃]
since: [Since, 시작]
skip: [Skip to the content, 본문으로 건너뛰기]
smallest_input: [The smallest failing input found, 찾아낸 가장 작은 반례]
solved: [Solved, 해결]
solved_late: [Solved after the contest, 대회가 끝난 뒤에 푼 문제]
solvers: [Solved by, 맞힌 사람]
source: [Source, 소스 코드]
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
starts: [Starts, 시작]
statistics: [Statistics, 통계]
stuck: [Still stuck, 아직 못 맞힌 사람]
submission: [Submission, 제출]
submissions: [Submissions, 제출 수]
submit: [Submit, 제출]
submitted: [Submitted, 제출 시각]
test: [Test, 테스트]
testing: [Testing, 채점 중]
tests: [Tests, 테스트 수]
time: [Time, 시간]
time_limit: [Time limit, 시간 제한]
time_marked_late: ["time unknown, late", "시각 모름, 지각"]
time_unknown: [time unknown, 시각 모름]
times: [Times of accepted submissions, 정답 제출의 실행 시간]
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
until: [Until, 끝]
user: [User, 사용자]
user_name: [User name, 사용자 이름]
users: [Users, 사용자 수]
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
