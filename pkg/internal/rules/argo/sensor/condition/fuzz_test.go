package condition

import (
	"go/ast"
	goparser "go/parser"
	gotoken "go/token"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// holdsInGo evaluates what Go's parser made of a condition, whose operators have the same precedence there.
func holdsInGo(expr ast.Expr, has func(string) bool) (holds, isCondition bool) {
	switch expr := expr.(type) {
	case *ast.Ident:
		return has(expr.Name), len(expr.Name) == 1
	case *ast.ParenExpr:
		return holdsInGo(expr.X, has)
	case *ast.BinaryExpr:
		left, leftIs := holdsInGo(expr.X, has)
		right, rightIs := holdsInGo(expr.Y, has)
		if expr.Op == gotoken.LAND {
			return left && right, leftIs && rightIs
		}
		return left || right, leftIs && rightIs && expr.Op == gotoken.LOR
	}
	return false, false
}

var alsoGo = regexp.MustCompile(`^ *[abc&|()][abc&|() ]{0,999}$`)

func FuzzConditionsMeanWhatTheyDoInGo(f *testing.F) {
	for _, seed := range []string{"a", "a || b && c", "(a||b)&&c", "a & b", "a b", "((a)", "!a", ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := Parse(text, []string{"a", "b", "c"})
		if !alsoGo.MatchString(text) {
			return
		}
		expr, goErr := goparser.ParseExpr(text)
		for _, present := range []string{"", "a", "b", "c", "ab", "ac", "bc", "abc"} {
			has := func(name string) bool { return strings.Contains(present, name) }
			want, isCondition := holdsInGo(expr, has)
			require.Equal(t, isCondition && goErr == nil, err == nil, "%v", err)
			if err == nil {
				require.Equal(t, want, parsed.Holds(has), present)
			}
		}
	})
}
