package busspec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/nats-io/nats-server/v2/conf"
)

// Size is a number of bytes. It may be written as NATS does, such as 1MB.
type Size int64

var sizePattern = regexp.MustCompile(`^(-?[0-9]+)([A-Za-z]{0,3})$`)

func parseSize(text string) (Size, error) {
	if parts := sizePattern.FindStringSubmatch(text); parts != nil {
		// The library gives only the unit, since its own product can wrap around.
		parsed, _ := conf.Parse("unit: 1" + parts[2] + "\n") // Without a result the next line fails.
		unit, isUnit := parsed["unit"].(int64)
		count, err := strconv.ParseInt(parts[1], 10, 64)
		if isUnit && unit > 0 && err == nil {
			if count*unit/unit != count {
				return 0, fmt.Errorf("%q is too large; a size must be below 8 EiB", text)
			}
			return Size(count * unit), nil
		}
	}
	return 0, fmt.Errorf("%q is not a size; write a number of bytes, or such as 1MB", text)
}

// UnmarshalJSON takes a number or a string.
func (s *Size) UnmarshalJSON(data []byte) (err error) {
	*s, err = parseSize(strings.Trim(string(data), `"`))
	return err
}
