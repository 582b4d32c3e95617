package rabbitmq

import "encoding/json"

// loose is an object that the broker may write as [] when it is empty.
type loose[T any] struct{ value T }

func (l *loose[T]) UnmarshalJSON(data []byte) error {
	if data[0] != '{' {
		return nil
	}
	return json.Unmarshal(data, &l.value)
}
