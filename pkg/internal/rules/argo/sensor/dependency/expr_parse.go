package dependency

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// An expr has the syntax of govaluate. That library cannot run it rightly: it rounds numbers and replaces text that looks
// like a date while it parses, and has no value for a field that is absent.

var (
	exprToken = regexp.MustCompile(`(?s)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\[(?:\\.|[^\]\\])*\]|0x[[:xdigit:]]+|[\d.]+|` +
		`\pL(?:\\.|[\pL\p{Nd}_.])*|\*\*|&&|\|\||\?\?|<<|>>|[=!<>]=|[=!]~|[^\s\pZ]`)
	escape = regexp.MustCompile(`(?s)\\(.)`)
)

// levels has the binary operators, from the loosest to the tightest. All group to the left.
var levels = [][]string{
	{"??"}, {"||"}, {"&&"}, {"==", "!=", "<", "<=", ">", ">=", "=~", "!~", "in", "IN"},
	{"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}, {"**"},
}

// term is a part of an expression. expr_operators.go says what its value can be.
type term func(*fields) any

// exprParser keeps its first error, and has no tokens left after that.
type exprParser struct {
	tokens []string
	// names has the index of each field.
	names map[string]int
	err   error
}

func parseExpr(text string, names map[string]int) (term, error) {
	p := &exprParser{tokens: exprToken.FindAllString(text, -1), names: names}
	root := p.choice()
	if len(p.tokens) > 0 {
		p.expected("an operator")
	}
	return root, p.err
}

// choice reads "a ? b : c", in which ": c" may be left out.
func (p *exprParser) choice() term {
	condition := p.binary(0)
	if p.take("?") == "" {
		return condition
	}
	then, otherwise := p.choice(), constant(nil)
	if p.take(":") != "" {
		otherwise = p.choice()
	}
	return choose(condition, then, otherwise)
}

func (p *exprParser) binary(level int) term {
	if level == len(levels) {
		return p.operand()
	}
	left := p.binary(level + 1)
	for {
		switch operator := p.take(levels[level]...); operator {
		case "":
			return left
		case "??":
			left = coalesce(left, p.binary(level+1))
		case "||", "&&":
			left = logic(left, p.binary(level+1), operator == "||")
		case "=~", "!~":
			left = apply(matches(operator == "=~"), left, p.pattern(level+1))
		case "in", "IN":
			isBracketed := p.peek() == "("
			left = apply(contains(isBracketed), left, p.binary(level+1))
		default:
			left = apply(binaryOperator(operator), left, p.binary(level+1))
		}
	}
}

// pattern reads the right side of =~. If that is one text, it is checked now and compiled once.
func (p *exprParser) pattern(level int) term {
	before := p.tokens
	right := p.binary(level)
	read := slices.DeleteFunc(slices.Clone(before[:len(before)-len(p.tokens)]), func(token string) bool { return token == "(" || token == ")" })
	if len(read) != 1 || !isQuoted(read[0]) {
		return right
	}
	compiled, err := compilePattern(unquote(read[0]))
	if err != nil {
		p.fail(fmt.Errorf("a pattern: %w", err))
	}
	return constant(compiled)
}

func (p *exprParser) operand() term {
	if operator := p.take("-", "!", "~"); operator != "" {
		return prefix(operator, p.operand())
	}
	if p.take("(") != "" {
		items := []term{p.choice()}
		for p.take(",") != "" {
			items = append(items, p.choice())
		}
		if p.take(")") == "" {
			p.expected("an operator or )")
		}
		if len(items) == 1 {
			return items[0]
		}
		return list(items)
	}
	token := p.peek()
	read := p.atom(token)
	if read == nil {
		p.expected("a value or the name of a field")
	}
	p.take(token)
	return read
}

// atom returns the term for a value or a name, and nil for any other token.
func (p *exprParser) atom(token string) term {
	if value, isNumber := number.Parse(token); isNumber {
		return constant(value)
	}
	switch first, _ := utf8.DecodeRuneInString(token); {
	case token == "true" || token == "false":
		return constant(token == "true")
	case isQuoted(token):
		return constant(textOrDate(unquote(token)))
	case strings.HasPrefix(token, "0x"):
		whole, _ := new(big.Int).SetString(token, 0) // exprToken has seen to its digits.
		return constant(number.FromWhole(whole))
	case first == '[' && len(token) > 1:
		return p.variable(unquote(token))
	case unicode.IsLetter(first):
		return p.variable(escape.ReplaceAllString(token, "$1"))
	}
	return nil
}

// variable reads a field, or with "name.key" a member of one that is an object.
func (p *exprParser) variable(name string) term {
	if i, isField := p.names[name]; isField {
		return func(f *fields) any { return f.value(i) }
	}
	if dot := strings.LastIndexByte(name, '.'); dot > 0 && dot < len(name)-1 {
		return member(p.variable(name[:dot]), name[dot+1:])
	}
	p.fail(fmt.Errorf("it uses %q, which is not among the fields; add it there, or quote it if it is text", name))
	return nil
}

func isQuoted(token string) bool { return len(token) > 1 && (token[0] == '"' || token[0] == '\'') }

func unquote(token string) string { return escape.ReplaceAllString(token[1:len(token)-1], "$1") }

func (p *exprParser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

// take returns the next token if it is one of those wanted, and otherwise "".
func (p *exprParser) take(wanted ...string) string {
	token := p.peek()
	if token == "" || !slices.Contains(wanted, token) {
		return ""
	}
	p.tokens = p.tokens[1:]
	return token
}

func (p *exprParser) expected(what string) {
	switch token := p.peek(); token {
	case "":
		p.fail(errors.New("it ends where it needs " + what))
	case `"`, "'", "[":
		p.fail(fmt.Errorf("it has a %s that is not closed", token))
	default:
		p.fail(fmt.Errorf("it has %.40q where it needs %s", token, what))
	}
}

func (p *exprParser) fail(err error) {
	if p.err == nil {
		p.tokens, p.err = nil, err
	}
}
