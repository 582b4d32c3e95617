package filter

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func TestALongNumberKeepsItsDigits(t *testing.T) {
	const long = `{"body": {"id": 1234567890123456789, "next": 1234567890123456790, "huge": 18446744073709551615, "fine": 0.10000000000000000001,
		"n": 4, "ids": [1, 1234567890123456789], "text": "{\"id\": 1234567890123456789}", "digits": "1234567890123456789", "é": "é"}}`
	for _, expression := range []string{
		`body.id == 1234567890123456789`, `body.id != 1234567890123456700`, `body.id != body.next`, `body.id < body.next`, `body.id + 1 == body.next`,
		`body.id % 10 == 9`, `body.id * 100 > body.id`, `-body.id < -1_234_567_890_123_456_788`, `body.id != 1234567890123456768.0`, `body.id > 1e18`,
		`body.huge == 18446744073709551615 && body.huge > 18446744073709551614`, `int(body.huge) != 18446744073709551614`, `-body.huge < 0`,
		`body.fine > 0.1 && body.fine == 0.10000000000000000001`, `abs(body.fine) < 1 && int(body.fine) == 0 && max([body.fine, 1]) == 1 && body.fine ** 2 < 1`,
		`body.id in body.ids && body.next not in body.ids && body.id not in [1234567890123456788]`, `any(body.ids, # == 1234567890123456789)`,
		`string(body.id) == body.digits && toJson(body.huge) == "18446744073709551615" && asInt(body.digits) == body.id`,
		`jsonpath(body.text, "$.id") == body.id && fromJSON(body.text).id != body.next`, `1234567890123456788 < body.id < 1234567890123456790`,
		`round(body.id) == body.id && floor(body.huge) == body.huge && ceil(body.id + 0.5) == body.next && abs(-body.huge) == body.huge && round(body.n) == 4`,
		`sum(body.ids) == body.next && sum([body, {}], #.id) == body.id && sum(1..3) == 6 && sum([]) == 0 && body.id ** 1 == body.id && body.n ^ 2 == 16`,
		`max(body.huge, body.huge - 1) == body.huge && min([body.fine, 1]) == body.fine && max(1, body.n) == 4 && mean([body.n, 2]) == 3`,
		`mean(body.id, body.next) == body.id + 0.5 && median([1, body.id, body.next]) == body.id && median([body.id, body.id + 2]) == body.next`,
		`sort([body.huge - 1, body.huge], "desc")[0] == body.huge && sort([body.huge, 1])[1] == body.huge && sort(["b", "a"])[0] == "a"`,
		`sprig.add(body.id, 1) == body.next && sprig.int(body.digits) == body.id && sprig.addf(body.fine, 1) == 1.1 && sprig.divf(body.id, 1e9) > 1e9`,
		`jsonpath(toJson(body), "$.ids[?@ > 5]") == [body.id] && jsonpath(toJson(body.ids), "$[?@ == 1234567890123456789]") == [body.id]`,
		`body["é"] == "é" && body.id == 1234567890123456789`, `type(body.n) == "float" && body.n / 8 == 0.5 && 7 % 4 == 3 && "a" + "b" < "b" && "n" in body`,
	} {
		for _, whole := range []string{expression, `body.absent > 1 || (` + expression + `)`} {
			filter, err := Compile(whole)
			require.NoError(t, err, whole)
			matches, err := filter.Match([]byte(long))
			require.NoError(t, err, whole)
			assert.True(t, matches, whole)
		}
	}
}

func TestWhatWouldRoundALongNumberFails(t *testing.T) {
	for _, expression := range []string{
		`len(jsonpath(toJson(ids), "$[?@ == 1234567890123456789]")) > 0`, `len(jsonpath(toJson(ids), "$[?@ == $[0]]")) > 0`,
		`sprig.round(ids[0], 0) > 0`, `sprig.add(ids[0] * 100, 1) > 0`, `sprig.mul(ids[0], 100) > 0`,
	} {
		filter, err := Compile(expression)
		require.NoError(t, err, expression)
		_, err = filter.Match([]byte(`{"ids": [1234567890123456789, 1234567890123456790]}`))
		assert.Regexp(t, "long|64 bits", err, expression)
	}
}

func TestANumberIsPrintedWithoutAnExponent(t *testing.T) {
	for _, text := range []string{`string(day)`, `sprig.toString(day)`, `sprig.cat(day)`, `sprig.join(",", [day])`, `sprig.toStrings([day])[0]`} {
		filter, err := Compile(text + ` == "20260301"`)
		require.NoError(t, err, text)
		matches, err := filter.Match([]byte(`{"day": 20260301}`))
		require.NoError(t, err, text)
		assert.True(t, matches, text)
	}
}

func TestNeitherTextNorNullNorAnAbsentValueIsEmptyOrZero(t *testing.T) {
	for _, expression := range []string{
		`body.v < 10`, `body.v == 0`, `body.v == ""`, `asInt(body.v) < 10`, `sprig.trim(body.v) == ""`, `sprig.int(body.v) < 10`,
		`sprig.float64(body.v) < 10`, `body.v < 1234567890123456789`,
	} {
		filter, err := Compile(expression)
		require.NoError(t, err)
		for _, body := range []string{`{}`, `{"v": null}`, `{"v": "n/a"}`} {
			matches, err := filter.Match([]byte(`{"body": ` + body + `}`))
			assert.False(t, matches, "%s over %s", expression, body)
			assert.True(t, err == nil || body == `{"v": "n/a"}`, "%s over %s: %v", expression, body, err)
		}
	}
}

func TestOnlyAPathThatWasReadAndNeverFoundIsCounted(t *testing.T) {
	filter, err := Compile(`let least = 1; header["X-Kind"][0] == "order" && (body.totl.sum > least || body?.totl?.sum < 0 || sprig.trim(body.rush) == "y")`)
	require.NoError(t, err)
	after := func(kind, body string) (absent map[string]int) {
		_, err := filter.Match([]byte(`{"header": {"X-Kind": ["` + kind + `"]}, "body": ` + body + `}`))
		require.NoError(t, err)
		paths, absent := map[string]podstatus.FilterPath{}, map[string]int{}
		filter.Tally.Report(paths, "webhook/a", "1")
		for _, path := range paths {
			if !path.Confirmed {
				absent[path.Path] = path.Absent
			}
		}
		return absent
	}
	assert.Empty(t, after("ping", `{}`))
	assert.Equal(t, map[string]int{"body.totl.sum": 1, "body?.totl?.sum": 1, "body.rush": 1}, after("order", `{}`))
	assert.Equal(t, map[string]int{"body.totl.sum": 2, "body?.totl?.sum": 2}, after("order", `{"rush": null}`))
	assert.Empty(t, after("order", `{"rush": "y"}`), "what an event has passed without is optional")
}
