package jq

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/itchyny/gojq"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// The interpreter looks at its context between instructions, but one instruction can make a value of any size.
// So a program is rewritten: what it makes passes through a guard, and what can grow by a factor is forecast.

const (
	reserved       = "__sandbox"
	budgetVariable = "$" + reserved
)

var (
	// harmless functions make nothing large.
	harmless = strings.Fields(`select empty error not length type has in first last nth limit range recurse getpath path
		isempty any all test startswith endswith tonumber values nulls scalars arrays objects iterables strings numbers booleans`)
	// decoders make all of their result anew, not only its top level.
	decoders = strings.Fields("fromjson match capture scan transpose")
	// unguarded are the interpreter's own names for what is guarded here.
	unguarded = strings.Fields("_multiply _subtract _divide _assign _modify _match")

	// inPrelude names the definitions that put a forecast before an operator.
	inPrelude = map[gojq.Operator]string{
		gojq.OpMul: "multiply", gojq.OpSub: "subtract", gojq.OpDiv: "divide", gojq.OpAssign: "assign", gojq.OpModify: "update",
	}
	plainOperators = map[gojq.Operator]gojq.Operator{
		gojq.OpUpdateAdd: gojq.OpAdd, gojq.OpUpdateSub: gojq.OpSub, gojq.OpUpdateMul: gojq.OpMul,
		gojq.OpUpdateDiv: gojq.OpDiv, gojq.OpUpdateMod: gojq.OpMod, gojq.OpUpdateAlt: gojq.OpAlt,
	}
)

func compile(text string) (*gojq.Code, error) {
	if strings.Contains(text, reserved) {
		return nil, fmt.Errorf("names with %s are reserved", reserved)
	}
	query, err := gojq.Parse(text)
	if err != nil {
		return nil, err
	}
	if len(query.Imports) > 0 {
		return nil, errors.New("there are no modules to import")
	}
	err = sandbox.CheckNesting(query)
	sandbox.Rewrite(&query, func(term *gojq.Term) *gojq.Term {
		if term.Func != nil && slices.Contains(unguarded, term.Func.Name) {
			err = fmt.Errorf("%s is reserved", term.Func.Name)
		}
		return term
	})
	if err != nil {
		return nil, err
	}
	sandbox.Rewrite(&query, guardTerm)
	sandbox.Rewrite(&query, guardText)
	sandbox.Rewrite(&query, guardOperator)
	whole, err := gojq.Parse(prelude)
	if err != nil {
		return nil, err
	}
	whole.Term = group(query)
	return gojq.Compile(whole, guards...)
}

func guardOperator(q *gojq.Query) *gojq.Query {
	definitions := q.FuncDefs
	q.FuncDefs = nil
	switch q.Op {
	case gojq.OpMul, gojq.OpSub, gojq.OpDiv, gojq.OpAssign, gojq.OpModify:
		q = pipe(call(inPrelude[q.Op], q.Left, q.Right), guard("made"))
	case gojq.OpAdd:
		q = pipe(q, guard("made"))
	case gojq.OpUpdateMul, gojq.OpUpdateSub, gojq.OpUpdateAdd, gojq.OpUpdateDiv, gojq.OpUpdateMod, gojq.OpUpdateAlt:
		// a += b is b as $b | a |= . + $b.
		const operand = budgetVariable + "operand"
		plain := &gojq.Query{Left: &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeIdentity}}, Op: plainOperators[q.Op], Right: function(operand)}
		update := guardOperator(&gojq.Query{Left: q.Left, Op: gojq.OpModify, Right: guardOperator(plain)})
		q = &gojq.Query{Left: q.Right, Op: gojq.OpPipe, Patterns: []*gojq.Pattern{{Name: operand}}, Right: update}
	}
	q.FuncDefs = definitions
	return q
}

func guardTerm(term *gojq.Term) *gojq.Term {
	kind := "made"
	switch term.Type {
	case gojq.TermTypeArray, gojq.TermTypeObject, gojq.TermTypeFormat:
	case gojq.TermTypeFunc:
		if name := term.Func.Name; name[0] == '$' || slices.Contains(harmless, name) {
			return term
		} else if slices.Contains(decoders, name) {
			kind = "decoded"
		}
		// A function may collect the outputs of an argument before it returns anything.
		for i, argument := range term.Func.Args {
			term.Func.Args[i] = pipe(argument, guard("made"))
		}
	default:
		return term
	}
	suffixes := term.SuffixList
	term.SuffixList = nil
	guarded := group(pipe(&gojq.Query{Term: term}, guard(kind)))
	guarded.SuffixList = suffixes
	return guarded
}

// guardText pays for each part of an interpolated text.
func guardText(text *gojq.String) *gojq.String {
	for _, part := range text.Queries {
		if part.Term.Query != nil {
			part.Term.Query = pipe(part.Term.Query, guard("decoded"))
		}
	}
	return text
}

func group(q *gojq.Query) *gojq.Term { return &gojq.Term{Type: gojq.TermTypeQuery, Query: q} }

func pipe(left, right *gojq.Query) *gojq.Query {
	return &gojq.Query{Left: &gojq.Query{Term: group(left)}, Op: gojq.OpPipe, Right: right}
}

func function(name string, args ...*gojq.Query) *gojq.Query {
	return &gojq.Query{Term: &gojq.Term{Type: gojq.TermTypeFunc, Func: &gojq.Func{Name: name, Args: args}}}
}

func call(name string, args ...*gojq.Query) *gojq.Query { return function(reserved+name, args...) }

func guard(name string) *gojq.Query { return call(name, function(budgetVariable)) }
