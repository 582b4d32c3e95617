package busspec

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/nats-io/nats-server/v2/conf"
)

// Size is a number of bytes. It may be written as NATS does, such as 1MB.
type Size int64

var sizePattern = regexp.MustCompile(`^-?[0-9]+[A-Za-z]{0,3}$`)

func parseSize(text string) (Size, error) {
	if sizePattern.MatchString(text) {
		parsed, _ := conf.Parse("size: " + text + "\n") // Without a result the next line fails.
		if size, ok := parsed["size"].(int64); ok {
			return Size(size), nil
		}
	}
	return 0, fmt.Errorf("%q is not a size; write a number of bytes, or such as 1MB", text)
}

// UnmarshalJSON takes a number or a string.
func (s *Size) UnmarshalJSON(data []byte) (err error) {
	*s, err = parseSize(strings.Trim(string(data), `"`))
	return err
}
