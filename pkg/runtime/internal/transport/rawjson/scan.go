// Package rawjson checks JSON and finds where its values end, in one pass and without copying or decoding them.
//
// It accepts exactly what encoding/json does, which its tests check, and leaves saying what is wrong to that package.
// The libraries that are as fast (gjson, segmentio) recurse without a limit, so a body of brackets would take gigabytes
// of stack. Those with a limit (jsontext, jx) take 1.5 to 2 times as long over small fields.
package rawjson

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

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
	for ; uint(i) < uint(len(text)); i++ { //nolint:gosec // A negative index is meant to be out of range.
		if c := text[i]; c > ' ' || c != ' ' && c != '\n' && c != '\t' && c != '\r' {
			return c, i
		}
	}
	return 0, i
}

// SkipValue returns the index after the next value from i on, or -1 if that is not valid or nests deeper than maxDepth.
func SkipValue(text []byte, i, maxDepth int) int {
	// closer ends the innermost open object or array, and outer has those of the others.
	var closer, c byte
	outer := make([]byte, 0, 64)
	for wantsName := false; ; {
		if c, i = Next(text, i); wantsName && c != '"' {
			return -1
		}
		switch c {
		case '"':
			// Most strings are short and have no escapes, and a call would take longer than they do.
			var found uint64
			for i++; found == 0 && i+8 <= len(text); i += 8 {
				found = specials(binary.LittleEndian.Uint64(text[i : i+8]))
			}
			if found != 0 {
				i += bits.TrailingZeros64(found)/8 - 8
			}
			if i < len(text) && text[i] == '"' {
				i++
			} else {
				i = skipString(text, i)
			}
			if wantsName {
				if c, i = Next(text, i); c != ':' {
					return -1
				}
				i, wantsName = i+1, false
				continue
			}
		case '{', '[':
			if len(outer) == maxDepth {
				return -1
			}
			own := c + 2 // In ASCII each closing bracket is the second after its opening one.
			if c, i = Next(text, i+1); c != own {
				outer, closer, wantsName = append(outer, closer), own, own == '}'
				continue
			}
			i++
		case 't':
			i = skipWord(text, i, "true")
		case 'f':
			i = skipWord(text, i, "false")
		case 'n':
			i = skipWord(text, i, "null")
		default:
			i = skipNumber(text, i)
		}
		for {
			if closer == 0 {
				return i
			}
			if c, i = Next(text, i); c != closer {
				break
			}
			i, closer, outer = i+1, outer[len(outer)-1], outer[:len(outer)-1]
		}
		if c != ',' {
			return -1
		}
		i, wantsName = i+1, closer == '}'
	}
}

func skipWord(text []byte, i int, word string) int {
	if !bytes.HasPrefix(text[i:], []byte(word)) {
		return -1
	}
	return i + len(word)
}

func skipNumber(text []byte, i int) int {
	if i < len(text) && text[i] == '-' {
		i++
	}
	if i < len(text) && text[i] == '0' {
		i++
	} else if i = skipDigits(text, i); i < 0 {
		return -1
	}
	if i < len(text) && text[i] == '.' {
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
