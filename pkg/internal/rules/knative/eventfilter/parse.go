package eventfilter

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/antlr/antlr4/runtime/Go/antlr"
	cesql "github.com/cloudevents/sdk-go/sql/v2"
	"github.com/cloudevents/sdk-go/sql/v2/gen"
	"github.com/cloudevents/sdk-go/sql/v2/parser"
	functions "github.com/cloudevents/sdk-go/sql/v2/runtime"
	"github.com/cloudevents/sdk-go/v2/binding/spec"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// The limits of one expression. The last two bound an evaluation: LIKE takes the product of its two lengths, and nested
// calls of CONCAT_WS would multiply a text.
const (
	maxExpression = 8 << 10
	maxPattern    = 256
	maxJoined     = 32
)

// expression returns nil after recording a fault.
//
// It drives the SDK's lexer, parser and visitor itself. The SDK's own Parse skips the characters that it does not know,
// so that "a ! = b" means "a = b", and its errors name no position.
func (c *compiler) expression(at check.At, text string) *expression {
	if !at.Within(len(text), maxExpression, "bytes") {
		return nil
	}
	x := &expression{}
	if err := x.parse(at, text, &c.tokens); err != nil {
		at.Check(err)
		return nil
	}
	// A result has its expression's type even with an error.
	if result, _ := x.evaluate(List{}); !x.isAttribute && cesql.TypeFromVal(result) != cesql.BooleanType {
		at.Warn("gives a number or a string, and so matches no event; compare that with something")
	}
	return x
}

// refusal ends a parse. ANTLR can be stopped only by a panic, and would otherwise spend long on recovering.
type refusal struct{ error }

func refuse(format string, args ...any) { panic(refusal{fmt.Errorf(format, args...)}) }

type errorListener struct{ *antlr.DefaultErrorListener }

func (errorListener) SyntaxError(_ antlr.Recognizer, _ any, line, column int, message string, _ antlr.RecognitionException) {
	message, _, _ = strings.Cut(message, " expecting {")
	refuse("is not CloudEvents SQL at line %d, column %d: %.100s", line, column+1, message)
}

// parse adds its tokens to the count of the filter's.
func (x *expression) parse(at check.At, text string, counted *int) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case refusal:
			err = cause.error
		default:
			err = fmt.Errorf("is not CloudEvents SQL: %.100v", cause)
		}
	}()
	lexer := gen.NewCESQLParserLexer(parser.NewCaseChangingStream(antlr.NewInputStream(text), true))
	lexer.RemoveErrorListeners()
	lexer.AddErrorListener(errorListener{})
	tokens := antlr.NewCommonTokenStream(lexer, antlr.TokenDefaultChannel)
	tokens.Fill()
	if *counted += len(tokens.GetAllTokens()) - 1; *counted > maxTokens { // The last marks the end.
		refuse("brings the filter's expressions to more than %d names, values and signs; shorten them", maxTokens)
	}
	checkDepth(tokens.GetAllTokens())

	grammar := gen.NewCESQLParserParser(tokens)
	grammar.RemoveErrorListeners()
	grammar.AddErrorListener(errorListener{})
	// The default mode gives the same trees, in a time that grows with the square of a chain of operators or worse.
	grammar.GetInterpreter().SetPredictionMode(antlr.PredictionModeSLL)
	tree := grammar.Cesql()
	x.inspect(at, tree)
	x.isAttribute = isAttribute(tree.(*gen.CesqlContext).Expression())
	x.tree = tree.Accept(parser.NewExpressionVisitor()).(cesql.Expression)
	return nil
}

func checkDepth(tokens []antlr.Token) {
	depth := 0
	for _, token := range tokens {
		switch token.GetTokenType() {
		case gen.CESQLParserLexerLR_BRACKET:
			if depth++; depth > maxDepth {
				refuse("has parentheses nested more than %d deep", maxDepth)
			}
		case gen.CESQLParserLexerRR_BRACKET:
			depth--
		}
	}
}

func isAttribute(tree gen.IExpressionContext) bool {
	switch node := tree.(type) {
	case *gen.SubExpressionContext:
		return isAttribute(node.Expression())
	case *gen.AtomExpressionContext:
		_, isIdentifier := node.Atom().(*gen.IdentifierAtomContext)
		return isIdentifier
	}
	return false
}

// inspect checks a part of the tree, and notes the extensions in it. It returns how many values its text may be joined from.
func (x *expression) inspect(at check.At, tree antlr.Tree) (joined int) {
	switch node := tree.(type) {
	case *gen.FunctionInvocationExpressionContext:
		return x.inspectCall(at, node)
	case *gen.IdentifierContext:
		if name := strings.ToLower(node.GetText()); spec.V1.Attribute(name) == nil && !slices.Contains(x.extensions, name) {
			x.extensions = append(x.extensions, name)
		}
	case *gen.IntegerLiteralContext:
		if _, err := strconv.ParseInt(node.GetText(), 10, 32); err != nil {
			refuse("has the number %.40s, which does not fit 32 bits; compare it as a string", node.GetText())
		}
	case *gen.LikeExpressionContext:
		if len(node.StringLiteral().GetText())-len(`''`) > maxPattern {
			refuse("has a LIKE pattern of more than %d bytes", maxPattern)
		}
	case *gen.BinaryLogicExpressionContext:
		if right, isChained := node.Expression(1).(*gen.BinaryLogicExpressionContext); isChained && node.AND() != nil && right.AND() == nil {
			at.Warn("mixes AND with OR or XOR, and CloudEvents SQL reads a AND b OR c as a AND (b OR c); add parentheses")
		}
	}
	joined = 1
	for _, child := range tree.GetChildren() {
		joined = max(joined, x.inspect(at, child))
	}
	return joined
}

func (x *expression) inspectCall(at check.At, call *gen.FunctionInvocationExpressionContext) (joined int) {
	name := strings.ToUpper(call.FunctionIdentifier().GetText())
	arguments := call.FunctionParameterList().(*gen.FunctionParameterListContext).AllExpression()
	if functions.ResolveFunction(name, len(arguments)) == nil {
		refuse("calls %.40s with %d arguments, and CloudEvents SQL has no such function", name, len(arguments))
	}
	for i, argument := range arguments {
		switch values := x.inspect(at, argument); {
		case name == "CONCAT_WS" && i == 0:
			joined = values * max(len(arguments)-2, 0)
		case name == "CONCAT_WS" || name == "CONCAT":
			joined += values
		default:
			joined = max(joined, values)
		}
	}
	if joined > maxJoined {
		refuse("joins more than %d values into one string", maxJoined)
	}
	return joined
}
