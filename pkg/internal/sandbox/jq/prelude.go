package jq

import (
	"fmt"
	"strings"
)

// prelude comes before each program, and puts a forecast before operators and built-in functions. @ stands for the reserved prefix.
var prelude = strings.ReplaceAll(`
	def @multiply(a; b): b as $b | a as $a | @product($@; $a; $b) | $a * $b;
	def @subtract(a; b): b as $b | a as $a | @pairs($@; $a; $b) | $a - $b;
	def @divide(a; b): b as $b | a as $a | @pieces($@; $a; $b) | $a / $b;
	def @explode: explode; def explode: @pieces($@; .; "") | @explode;
	def @paths(paths): reduce path(paths) as $p (.; @path($@; $p));
	def @assign(paths; value): @paths(paths) | paths = value;
	def @update(paths; f): @paths(paths) | paths |= f;
	def @setpath(p; v): setpath(p; v); def setpath(p; v): v as $v | p as $p | @path($@; $p) | @setpath($p; $v);
	def @fromstream(f): fromstream(f); def fromstream(f): @fromstream(f | . as [$p] | @path($@; $p));
	def @transpose: transpose; def transpose: @grid($@) | @transpose;
	def @fromjson: fromjson; def fromjson: @parsed($@) | @fromjson;
	def @walk(f): walk(f); def walk(f): @walk(@made($@) | f);`+
	keepingIntegers("floor", "ceil", "round", "trunc", "rint", "nearbyint")+
	preceded("pick", "f", "@paths(f)")+
	preceded("split", "$s", "@pieces($@; .; $s)")+
	preceded("join", "$s", "@joined($@; $s)")+
	preceded("match", "$re", "@matches($@; $re; null)")+
	preceded("match", "$re; $flags", "@matches($@; $re; $flags)")+
	preceded("capture", "$re", "@matches($@; $re; null)")+
	preceded("capture", "$re; $flags", "@matches($@; $re; $flags)")+
	preceded("sub", "$re; to; $flags", "@matches($@; $re; $flags)")+
	preceded("gsub", "$re; to", everyMatch)+
	preceded("gsub", "$re; to; $flags", everyMatchWithFlags)+
	preceded("scan", "$re", everyMatch)+
	preceded("scan", "$re; $flags", everyMatchWithFlags)+
	preceded("splits", "$re", everyMatch)+
	preceded("splits", "$re; $flags", everyMatchWithFlags)+
	preceded("split", "$re; $flags", everyMatchWithFlags)+
	".", "@", reserved)

const (
	everyMatch          = `@matches($@; $re; "g")`
	everyMatchWithFlags = `@matches($@; $re; $flags + "g")`
)

// keepingIntegers defines functions that round anew, so that an integer does not go through a float.
func keepingIntegers(names ...string) (definitions string) {
	for _, name := range names {
		definitions += fmt.Sprintf("def @%[1]s: %[1]s; def %[1]s: if @integer then . else @%[1]s end;", name)
	}
	return definitions
}

// preceded defines a built-in function anew, with a forecast before it.
func preceded(name, parameters, forecast string) string {
	return fmt.Sprintf("def @%[1]s(%[2]s): %[1]s(%[2]s); def %[1]s(%[2]s): %[3]s | @%[1]s(%[2]s);", name, parameters, forecast)
}
