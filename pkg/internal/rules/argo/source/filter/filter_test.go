package filter

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const payload = `{"body": {"id": 4, "name": "Ann", "count": "7", "a-b": 1, "items": [{"n": 1}, {"n": 2}], "text": "{\"k\": [5, 6]}"},
	"header": {"X-Team": ["a"]}, "message-id": "m", "values": {"type": "x"}, "type": "ADD"}`

func match(t *testing.T, expression string) (bool, error) {
	t.Helper()
	filter, err := Compile(expression)
	require.NoError(t, err, expression)
	return filter.Match([]byte(payload))
}

func TestExpressionsSeeThePayloadAndTheFunctions(t *testing.T) {
	for expression, want := range map[string]bool{
		`(body.id == 4) && (body.name != 'Joe')`:                    true,
		`body.id > 4 || header["X-Team"][0] == "b"`:                 false,
		`message_id == "m" && body["a-b"] == 1`:                     true,
		`values.type == "x" && type == "ADD"`:                       true,
		`type(body.id) == "float"`:                                  true,
		`metadata?.zone == nil && body.absent == nil`:               true,
		`asInt(body.count) == 7 && asFloat("0.5") < 1`:              true,
		`toJson(body.items[0]) == '{"n":1}'`:                        true,
		`jsonpath(body.text, "$.k[1]") == 6`:                        true,
		`2 in jsonpath(toJson(body), "$.items[*].n")`:               true,
		`sprig.upper(body.name) == "ANN" && sprig.add(1, 2) == 3`:   true,
		`sprig.semverCompare(">1.0", "0.9.0")`:                      false,
		`any(body.items, .n == 2) && sum(body.items, {#.n}) == 3`:   true,
		`body.name matches "^A" && len(filter(1..9, # > 6)) == 3`:   true,
		`let n = body.name; reduce(body.items, #acc + .n, 0) == 3 `: true,
	} {
		got, err := match(t, expression)
		require.NoError(t, err, expression)
		assert.Equal(t, want, got, expression)
	}
}

func TestAPathMayHaveDashesAndAskForALength(t *testing.T) {
	for _, expression := range []string{
		`jsonpath(toJson(header), "$.X-Team[0]") == "a"`,
		`jsonpath(toJson(body), "$..a-b")[0] == 1`,
		`jsonpath('{"x.a-b": 2}', "$['x.a-b']") == 2`,
		`jsonpath(body.text, "$.k.length") == 2`,
		`jsonpath('{"length": 9}', "$.length") == 9`,
	} {
		matches, err := match(t, expression)
		require.NoError(t, err, expression)
		assert.True(t, matches, expression)
	}
}

func TestWhatCanNeverWorkDoesNotCompile(t *testing.T) {
	for expression, want := range map[string]string{
		`body.id ==`:                     "line 1, column",
		`asint(body.id) == 1`:            "no function asint",
		`sprig.env("HOME") == ""`:        "no function sprig.env",
		`sprig.expandenv("$A") == ""`:    "no function sprig.expandenv",
		strings.Repeat("1+", 9000) + "1": "the limit is 16384",
		`jsonpath("[]", "$[(@.a)]")`:     "RFC 9535",
		`body.name matches "("`:          "regexp",
	} {
		_, err := Compile(expression)
		if assert.ErrorContains(t, err, want) {
			assert.NotContains(t, err.Error(), "\n")
		}
	}
}

func TestAnErrorOrAnotherResultIsNoMatch(t *testing.T) {
	for expression, want := range map[string]string{
		`body.name`:     "must be true or false",
		`body.name > 3`: "invalid operation",
		`body.absent.deeper == 1 || body.name > 3`:              "invalid operation",
		`body.absent > 1 || body.name`:                          "needs true or false",
		`asInt(body.name) == 1`:                                 "invalid operation",
		`jsonpath(body.name, "$.a") == 1`:                       "invalid character",
		`len(1..100000000) > 0`:                                 "memory budget",
		`sprig.repeat(2000000000, "x") != ""`:                   "larger than",
		`let a = 1..1000; all(a, all(a, all(a, all(a, true))))`: "steps",
	} {
		matches, err := match(t, expression)
		require.ErrorContains(t, err, want, expression)
		assert.False(t, matches)
		assert.NotContains(t, err.Error(), "Ann")
	}
}

func TestAnAbsentPathIsNoErrorAndMatchesNothing(t *testing.T) {
	for _, absent := range []string{
		`body.a.b == 1`, `body.a.b != 1`, `!(body.a.b == 1)`, `body.size > 3`, `body.size + 1 == 2`, `-body.size < 0`, `body.flag`, `!body.flag`,
		`none.a == 1`, `body.name.first == "A"`, `body.items[2].n == 1`, `body.items?.[2].n == 1`, `body?.a?.b > 1`, `header["X-Other"][0] == "a"`,
		`len(body.list) > 0`, `body.list[1:] == []`, `any(body.list, .n == 1)`, `any(body.items, .size > 1)`, `sum(body.items, .size) > 0`,
		`upper(body.title) == "A"`, `asInt(body.size) == 1`, `sprig.semverCompare(">1", body.version)`, `sprig.upper(body.a.b) == ""`,
		`jsonpath(body.text, "$.none") == 1`, `jsonpath(body.json, "$.a") == 1`, `date(body.day).Year() > 2000`, `body.flag ? true : true`,
		`body.a.b matches "x"`, `"x" in body.a.b`, `let size = body.size; size > 3`,
	} {
		for expression, want := range map[string]bool{
			absent:                                    false,
			`(` + absent + `) || body.id == 4`:        true,
			`body.id == 5 or (` + absent + `)`:        false,
			`(` + absent + `) && body.id == 4`:        false,
			`not ((` + absent + `) and body.id == 5)`: true,
		} {
			matches, err := match(t, expression)
			require.NoError(t, err, expression)
			assert.Equal(t, want, matches, expression)
		}
	}
}

func TestBesideAnAbsentPathTheRestKeepsItsMeaning(t *testing.T) {
	for _, expression := range []string{
		`body.absent == nil && body.absent != 1`, `body.a?.b.c == nil`, `(body.a.b ?? 5) == 5`, `sprig.default("x", body.absent) == "x"`,
		`any(body.items, .size > 1 || .n == 2)`, `reduce(body.items, #acc + .n, 0) == 3`, `body.name matches "^A" && body.name[1:] == "nn"`,
		`date("2026-07-01").Year() == 2026`, `body?.items?.[1].n == 2`, `count([true, false]) == 1`, `1 < body.id < 5`,
	} {
		matches, err := match(t, `body.size > 3 || (`+expression+`)`)
		require.NoError(t, err, expression)
		assert.True(t, matches, expression)
	}
}
