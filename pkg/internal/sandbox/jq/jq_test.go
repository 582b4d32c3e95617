package jq_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/itchyny/gojq"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/jq"
)

const payload = `{"n":3,"s":"a-b-C","secret":"hunter2","l":[3,1,2],"o":{"x":{"y":1},"z":null},"rows":[{"k":"a","v":1},{"k":"b","v":2}]}`

func transform(t *testing.T, text string) (string, error) {
	t.Helper()
	program, err := jq.Compile(text)
	require.NoError(t, err, text)
	output, err := program.Transform(t.Context(), sandbox.NewDocument([]byte(payload)))
	return string(output), err
}

func decoded(t *testing.T, text string) (value any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&value))
	return value
}

const soundPrograms = `.n = 4
	.o.x.y |= . + 1 | .l[5] = 1 | .l[1:2] = ["x"]
	.n += (1, 2) | .n *= 2 | .n -= 1 | .n /= 2 | .n %= 5 | .o.z //= .n
	(.n, .o.z) = (1, 2)
	(.l[] | select(. > 1)) |= empty
	del(.rows[] | select(.k == "a")), delpaths([["n"]]), del(.l | first, last)
	def f: .o; (f | .x) = 1, (f.x.y += 1), path(f.x), del(f.z)
	def f(g): g | g; def h($a): $a * 2; f(.o?), h(.n), (def join(s): 7; join(1))
	(1, 2) * (3, 4), (1, 2) - (3, 4), (1, 2) + (3, 4), -.n - -1, .s / "-", .s * 2, .o * {x: {w: 2}}, .l - [1]
	"a\(.n)b\(.l)\("x")", @base64 "x\(.s)", @json, {"k\(.n)": 1, n, (.s): (1, 2)}, {a: .n * 2}.a, [1, 2][0]
	with_entries(.key |= ascii_upcase), to_entries[0].key, (.o | map_values(tostring)), [paths], tojson | tojson | fromjson
	.rows | sort_by(-.v), group_by(.k), min_by(.v), (map(.v) | add), add(.[].v), INDEX(.k), (map(.k) | join(",", ";"))
	walk(if type == "number" then . + 1 else . end), pick(.o.x, .l[1]), fromstream(tostream), setpath(["a", 1], ["b"]; 1, 2)
	reduce .rows[] as {$k, $v} ({}; .[$k] = $v), [foreach .l[] as $x (0; . + $x; . * 2)], ([.l, .l] | transpose)
	.s | gsub("-"; "_"), gsub("(?<c>c)"; .c + "!"; "i"), sub("a|b"; "x"; "g"), sub("a"; "x"), [scan("\\w")], [scan("c"; "i")]
	.s | explode, split("-"), split("B"; "i"), [splits("-")], match("b").offset, [match(["\\w", "g"])], capture("(?<a>.)-"), test("c"; "i")
	try error("x") catch ., (.s | tonumber)?, (.missing // 1), first(range(10)), [limit(3; repeat(1))], (0 | until(. > 99; . + 1))
	label $out | .l[] | if . == 1 then break $out elif . > 5 then 0 else . * 2 end
	. as {o: {x: $x}} ?// [$x] | $x, ([.. | numbers] | unique), (0 | todate), 100000000000000000000 * 3`

func TestAGuardedProgramMeansTheSameAsInThePlainInterpreter(t *testing.T) {
	t.Parallel()
	for text := range strings.Lines(soundPrograms) {
		text = "{result: [" + text + "]}"
		query, err := gojq.Parse(text)
		require.NoError(t, err, text)
		input := decoded(t, payload)
		plain, _ := query.Run(input).Next()
		require.IsType(t, input, plain, "%s: %v", text, plain)
		want, err := json.Marshal(plain)
		require.NoError(t, err)
		got, err := transform(t, text)
		if assert.NoError(t, err, text) {
			assert.JSONEq(t, string(want), got, text)
		}
	}
}

func TestAnEndlessOrEverGrowingProgramFails(t *testing.T) {
	t.Parallel()
	for text := range strings.Lines(`last(repeat(1))
		[range(1e12)]
		def f: 1 + f; f
		def f: try f catch f; f
		"x" * 2e9
		.s *= 4e8
		.s | until(false; . + .)
		.s | until(false; "\(.)\(.)")
		.l | until(false; [., .]) | tojson
		.s | until(false; tojson)
		3 | reduce range(64) as $i (100000000000000000000; . * .)
		.l[500000000] = 1
		.l[500000000] |= 1
		setpath(["a", 500000000]; 1)
		pick(.l[500000000])
		("x" * 1e6) as $s | [range(1e4)] | join($s)
		("x" * 1e6) as $s | [range(1e4) | $s | ascii_upcase]
		("x" * 1e6) as $s | [range(1e4)] | .[] = $s
		("x" * 1e6) as $s | add(range(1e4) | $s)
		"x" * 1e7 | split("")
		"x" * 1e7 | gsub(""; "y")
		[range(1e5)] | . - .
		[range(1e4)] | [.] + map([]) | transpose`) {
		_, err := transform(t, text)
		assert.Contains(t, []error{sandbox.ErrAllowance, sandbox.ErrTooLarge, sandbox.ErrDeadline, sandbox.ErrMemory}, err, text)
	}
}

func TestAProgramCanWalkAPayloadOfHalfAMebibyte(t *testing.T) {
	t.Parallel()
	program, err := jq.Compile(`walk(if type == "string" then ascii_upcase else . end)`)
	require.NoError(t, err)
	item := `{"id":12345,"message":"` + strings.Repeat("x", 80) + `","tags":["a","b"]},`
	output, err := program.Transform(t.Context(), sandbox.NewDocument([]byte(`{"items":[`+strings.Repeat(item, 512<<10/len(item))+`"end"]}`)))
	require.NoError(t, err)
	assert.True(t, strings.HasSuffix(string(output), `"END"]}`))
}

func TestAProgramReachesNothingOutside(t *testing.T) {
	t.Setenv("JQ_TEST", "set")
	output, err := transform(t, `{a: env, b: $ENV}`)
	require.NoError(t, err)
	assert.JSONEq(t, `{"a":{},"b":{}}`, output)
	for _, text := range []string{`input`, `inputs`, `import "a" as a; .`, `include "a"; .`, `input_filename`, `$__sandbox`, `_multiply("x"; 2)`} {
		_, err := jq.Compile(text)
		assert.Error(t, err, text)
	}
}

const failingPrograms = `error(.secret)
	.secret + 1
	.secret | tonumber
	.secret.x
	.secret | fromjson
	.secret | halt_error
	.l | bsearch(1) | implode
	[.l] | strftime("%Y")
	[.n, .l] | mktime
	.l | setpath([-9]; 1)`

func TestAFailureDoesNotQuoteThePayload(t *testing.T) {
	t.Parallel()
	for text := range strings.Lines(failingPrograms + "\n.secret\nempty") {
		_, err := transform(t, text)
		require.Error(t, err, text)
		assert.NotRegexp(t, `hunter|\d`, err.Error(), text)
	}
}

func TestAValueMayBeNestedAThousandDeep(t *testing.T) {
	t.Parallel()
	_, err := transform(t, `reduce range(1000) as $i (1; {a: .})`)
	require.NoError(t, err)
	_, err = transform(t, `reduce range(1001) as $i (1; {a: .})`)
	assert.ErrorIs(t, err, sandbox.ErrTooLarge)
}
