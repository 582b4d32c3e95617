// Package rawjson checks JSON and finds where its values end, in one pass and without copying or decoding them.
//
// It accepts exactly what encoding/json does, which its tests check, and leaves saying what is wrong to that package.
// The libraries that are as fast (gjson, segmentio) recurse without a limit, so a body of brackets would take gigabytes
// of stack. Those with a limit (jsontext, jx) take 1.5 to 2 times as long over small fields.
package rawjson

// MaxDepth is the deepest nesting that encoding/json accepts.
const MaxDepth = 10_000

// Valid reports whether text is one JSON value. Like json.Valid, it does not check for UTF-8.
func Valid(text []byte) bool {
	_, end := Next(text, SkipValue(text, 0, MaxDepth))
	return end == len(text)
}

// Next returns the first byte from i on that is not white space, and its index. The byte is 0 at the end, and
// for the index -1, which stays.
func Next(text []byte, i int) (byte, int) {
	for ; uint(i) < uint(len(text)); i++ { // A negative index is meant to be out of range.
		if c := text[i]; c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c, i
		}
	}
	return 0, i
}

// SkipValue returns the index after the next value from i on, or -1 if that is not valid or nests deeper than maxDepth.
//
// Its states are labels, which keeps the usual token free of calls and of tests of a state variable.
func SkipValue(text []byte, i, maxDepth int) int {
	// closer ends the innermost open object or array, and outer has those of the others.
	var closer, c byte
	outer := make([]byte, 0, 64)
value:
	switch c, i = Next(text, i); c {
	case '"':
		if i = skipWords(text, i+1); isAt(text, i, '"') {
			i++
		} else {
			i = skipString(text, i)
		}
	case '{', '[':
		if len(outer) == maxDepth {
			return -1
		}
		own := c + 2 // In ASCII each closing bracket is the second after its opening one.
		if c, i = Next(text, i+1); c != own {
			outer, closer = append(outer, closer), own
			goto element
		}
		i++
	case 't':
		i = skipLiteral(text, i, "true")
	case 'f':
		i = skipLiteral(text, i, "false")
	case 'n':
		i = skipLiteral(text, i, "null")
	case '1', '2', '3', '4', '5', '6', '7', '8', '9':
		if i = skipDigits(text, i); !isAt(text, i, ',') {
			i = skipFraction(text, i)
		}
	default:
		i = skipNumber(text, i)
	}

	for closer != 0 {
		if c, i = Next(text, i); c == ',' {
			i++
			goto element
		} else if c != closer {
			return -1
		}
		i, closer, outer = i+1, outer[len(outer)-1], outer[:len(outer)-1]
	}
	return i

element:
	if closer == ']' {
		goto value
	}
	if c, i = Next(text, i); c != '"' {
		return -1
	}
	if i = skipWords(text, i+1); i+1 < len(text) && text[i] == '"' && text[i+1] == ':' {
		i += 2
	} else if c, i = Next(text, skipString(text, i)); c == ':' {
		i++
	} else {
		return -1
	}
	goto value
}

func isAt(text []byte, i int, c byte) bool { return i < len(text) && text[i] == c }

func skipLiteral(text []byte, i int, word string) int {
	if len(text)-i < len(word) || string(text[i:i+len(word)]) != word {
		return -1
	}
	return i + len(word)
}

func skipNumber(text []byte, i int) int {
	if isAt(text, i, '-') {
		i++
	}
	if isAt(text, i, '0') {
		i++
	} else if i = skipDigits(text, i); i < 0 {
		return -1
	}
	return skipFraction(text, i)
}

// skipFraction passes over what may follow a number's whole part.
func skipFraction(text []byte, i int) int {
	if isAt(text, i, '.') {
		if i = skipDigits(text, i+1); i < 0 {
			return -1
		}
	}
	if i < len(text) && (text[i] == 'e' || text[i] == 'E') {
		if i++; i < len(text) && (text[i] == '+' || text[i] == '-') {
			i++
		}
		return skipDigits(text, i)
	}
	return i
}

// skipDigits returns -1 if there is none.
func skipDigits(text []byte, start int) int {
	i := start
	for i < len(text) && text[i]-'0' <= 9 {
		i++
	}
	if i == start {
		return -1
	}
	return i
}
