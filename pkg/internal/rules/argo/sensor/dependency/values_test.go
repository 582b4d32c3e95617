package dependency_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/casbin/govaluate"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/dependency"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
)

const (
	passes  = "passes"
	rejects = "rejects"
	errs    = "errs"
)

func verdict(passed *firing.Event, err error) string {
	switch {
	case err != nil:
		return errs
	case passed != nil:
		return passes
	}
	return rejects
}

func TestADataFilterComparesTheValueThatIsThere(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		filter string
		fields map[string][]string
	}{
		{`type: number, value: ["1234567890123456789"]`, map[string][]string{
			passes: {`1234567890123456789`, `"1234567890123456789"`, `1.234567890123456789e18`}, rejects: {`1234567890123456788`, `1234567890123456700`},
		}},
		{`type: number, comparator: ">", value: ["18446744073709551614"]`, map[string][]string{passes: {`18446744073709551615`}, rejects: {`18446744073709551614`}}},
		{`type: number, comparator: "<", value: ["10"]`, map[string][]string{
			passes: {`9.99999999999999999999`, `" 9\n"`, `-1e3`}, rejects: {`10.0`}, errs: {`"n/a"`, `null`, `"12,5"`, `""`, `"NaN"`, `"-Inf"`, `true`, `[]`, `{}`},
		}},
		{`type: number, comparator: "!=", value: ["1", "2"]`, map[string][]string{passes: {`3`}, rejects: {`1`, `2.0`}, errs: {`null`}}},
		{`type: string, comparator: "!=", value: [foo, bar]`, map[string][]string{passes: {`"baz"`, `""`}, rejects: {`"foo"`, `"bar"`}}},
		{`type: string, value: ['^0\.10000000000000000001$', ^20260301$]`, map[string][]string{passes: {`0.10000000000000000001`, `20260301.0`}, rejects: {`0.1`}}},
		{`type: bool, value: ["false"]`, map[string][]string{passes: {`false`, `"FALSE"`, `0`}, rejects: {`true`, `null`}, errs: {`"n/a"`, `""`, `{}`}}},
		{`type: bool, comparator: "!=", value: ["true"]`, map[string][]string{passes: {`false`}, rejects: {`true`, `null`}}},
	} {
		for want, fields := range c.fields {
			for _, field := range fields {
				got := verdict(pass(t, `filters: {data: [{path: v, `+c.filter+`}]}`, &firing.Event{Data: []byte(`{"v":` + field + `}`)}))
				assert.Equal(t, want, got, "%s over %s", c.filter, field)
			}
		}
	}
}

func TestAnEventWithoutATimePassesNoTimeFilter(t *testing.T) {
	t.Parallel()
	assert.Equal(t, rejects, verdict(pass(t, `filters: {time: {start: "22:00:00", stop: "02:00:00"}}`, &firing.Event{})))
}

var fielded = &firing.Event{Data: []byte(`{"id":1234567890123456789,"huge":18446744073709551615,"n":4,"m":-2.5,"s":"open","t":"it's","ok":true,"nothing":null,
	"day":"2026-03-01","at":"2026-03-01T00:30:00+01:00","unix":1772323200,"ids":[1234567890123456789,{}],"object":{"k":{"j":1}},"a-b":1}`)}

func compileExpr(expr string) (*dependency.Dependency, error) {
	filter := eventsv1alpha1.ExprFilter{Expr: expr}
	for _, name := range []string{"id", "huge", "n", "m", "s", "t", "ok", "nothing", "day", "at", "unix", "ids", "object", "a-b", "absent"} {
		filter.Fields = append(filter.Fields, eventsv1alpha1.PayloadField{Name: name, Path: name})
	}
	return dependency.Compile(eventsv1alpha1.Dependency{Filters: &eventsv1alpha1.Filters{Exprs: []eventsv1alpha1.ExprFilter{filter}}})
}

func judge(t *testing.T, expr string) string {
	t.Helper()
	compiled, err := compileExpr(expr)
	require.NoError(t, err, expr)
	return verdict(apply(t, compiled, fielded))
}

func TestAnExprComparesTheValuesThatAreThere(t *testing.T) {
	t.Parallel()
	for want, exprs := range map[string][]string{
		passes: {
			`id == 1234567890123456789 && id != 1234567890123456788 && id > 1234567890123456788 && -id < -1234567890123456788`,
			`id + 1 == 1234567890123456790 && id % 10 == 9 && id & 1 == 1 && id / 1000 > 1234567890123456`,
			`huge == 0xffffffffffffffff && huge == 2 ** 64 - 1 && huge != 18446744073709551614`,
			`id in ids && id in (1, 1234567890123456789) && n in (4) && id in (ids) && !(object in ids)`,
			`"" + id == "1234567890123456789" && "v" + unix == "v1772323200"`,
			`day == "2026-03-01" && day != "2026-03-02" && day in ("2026-03-01", "x") && day =~ "2026-03-01" && day > "2026-02-28"`,
			`at < "2026-03-01" && at == "2026-03-01T00:30:00+01:00"`,
			`unix == "2026-03-01" && unix - "2026-02-28" == 86400 && unix < "2026-03-01" + 1`,
			`s == "open" || absent != ""`, `absent > 1 || ok`, `nothing > 1 || ok`, `s > 1 || ok`, `!(absent == 1 && n == 5)`,
			`(absent ?? 5) == 5 && (nothing ?? 5) == 5 && nothing != ""`,
			`t == "it's" && [a-b] == 1 && a\-b == 1 && object.k.j == 1 && s =~ ("^" + s) && s !~ '\\d'`,
			`ok ? true : false ? false : false`,
		},
		rejects: {
			`id == 1234567890123456700`, `id in (1234567890123456788)`, `1234567890123456788 in ids`, `day == "2026-03-01 00:00"`,
			`absent == ""`, `absent != ""`, `absent == 0`, `absent < 10`, `!(absent == 1)`, `!absent`, `absent in (1, 2)`, `absent !~ "x"`, `"x" + absent != ""`,
			`s == "closed" || absent != ""`, `!(n in (1, absent))`, `absent ? true : true`, `object.k.none != 1`,
			`nothing < 10`, `!(nothing < 10)`, `nothing == 0`, `nothing == ""`, `"x" + nothing != ""`,
		},
		errs: {`s < 10`, `s < 10 || absent`, `s > "2026-01-01"`, `0 / 0 < 10`, `s && ok`, `n in s`, `n =~ "4"`},
	} {
		for _, expr := range exprs {
			assert.Equal(t, want, judge(t, expr), expr)
		}
	}
}

func TestAnExprThatCannotWorkIsRefused(t *testing.T) {
	t.Parallel()
	for expr, want := range map[string]string{
		`n ==`: "it ends where it needs a value", `(n == 1`: "an operator or )", `n = 1`: `has "=" where`, `s == "a`: `" that is not closed`,
		`s == open`: `"open", which is not among the fields`, `other.k == 1`: `"other"`, `s =~ ("[")`: "a pattern", `1.2.3 == n`: `"1.2.3"`,
	} {
		_, err := compileExpr(expr)
		assert.ErrorContains(t, err, want, expr)
	}
}

// Numbers, truths and brackets are mixed at random, so that the precedence of every pair of operators is compared.
func TestOrdinaryExprsMeanWhatTheyDoInGovaluate(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var amount, truth func(depth int) string
	amount = func(depth int) string {
		switch form := random.IntN(5); {
		case depth == 0:
			return pick("n", "m", "3", "0.5", "0x1f", "-n", "~2", "n ** 2", "(n << 2)", "(31 >> 1 & 6)")
		case form == 0:
			return "(" + amount(depth-1) + " " + pick("&", "|", "^") + " " + amount(depth-1) + " " + pick("&", "|", "^") + " 5)"
		case form == 1:
			return "(" + amount(depth-1) + ") " + pick("/", "%") + " " + pick("n", "3")
		}
		return amount(depth-1) + " " + pick("+", "-", "*") + " " + amount(random.IntN(depth))
	}
	truth = func(depth int) string {
		switch form := random.IntN(5); {
		case depth == 0 && form == 0:
			return pick("ok", "false", `s == "open"`, `s > 'p'`, `s =~ "^o"`, `n in (1, 4)`, `s + n == "open4"`)
		case depth == 0:
			return amount(2) + " " + pick("==", "!=", "<", "<=", ">", ">=") + " " + amount(1)
		case form == 0:
			return "!(" + truth(depth-1) + ")"
		case form == 1:
			return fmt.Sprintf("(%s ? %s : %s)", truth(depth-1), truth(0), truth(0))
		}
		return truth(depth-1) + " " + pick("&&", "||") + " " + truth(random.IntN(depth))
	}
	for range 1000 {
		expr := truth(random.IntN(4))
		theirs, err := govaluate.NewEvaluableExpression(expr)
		require.NoError(t, err, expr)
		want, err := theirs.Evaluate(map[string]any{"n": 4, "m": -2.5, "s": "open", "ok": true})
		require.NoError(t, err, expr)
		require.Equal(t, want, judge(t, expr) == passes, expr)
	}
}

func TestOnlyAPathThatWasReadAndNeverFoundIsCounted(t *testing.T) {
	t.Parallel()
	var spec eventsv1alpha1.Dependency
	require.NoError(t, yaml.UnmarshalStrict([]byte(`filters:
  exprs: [{expr: 'kind == "order" && (total > 1 || total < 0 || rush)', fields: [{name: kind, path: kind}, {name: total, path: totl}, {name: rush, path: rush}]}]
  data: [{path: shop, type: string, value: [a]}]`), &spec))
	compiled, err := dependency.Compile(spec)
	require.NoError(t, err)
	after := func(payload string) (absent map[string]int) {
		_, err := apply(t, compiled, &firing.Event{Data: []byte(payload)})
		require.NoError(t, err)
		paths, absent := map[string]podstatus.FilterPath{}, map[string]int{}
		compiled.Tally.Report(paths, "d", "1")
		compiled.Tally.Report(paths, "d", "1") // As a second trigger would.
		for _, path := range paths {
			if !path.Confirmed {
				absent[path.Path] = path.Absent
			}
		}
		return absent
	}
	assert.Empty(t, after(`{"kind":"ping"}`))
	assert.Equal(t, map[string]int{"totl": 1, "rush": 1}, after(`{"kind":"order"}`))
	assert.Equal(t, map[string]int{"totl": 2, "shop": 1}, after(`{"kind":"order","rush":true}`))
	assert.Empty(t, after(`{"kind":"order","rush":true,"shop":"a"}`), "what an event has passed without is optional")
}

func TestAPathThatCannotBeEvaluatedFailsTheEvent(t *testing.T) {
	t.Parallel()
	const path = `path: "ids.#(==1234567890123456788)"`
	for _, filter := range []string{`data: [{` + path + `, type: string, value: [.]}]`, `exprs: [{expr: "v > 1 || false", fields: [{name: v, ` + path + `}]}]`} {
		_, err := pass(t, `filters: {`+filter+`}`, fielded)
		assert.ErrorContains(t, err, "cannot tell two long numbers apart", filter)
	}
}
