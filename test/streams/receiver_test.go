package streams

import (
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAProcessThatPostsAfterItsSuccessorOverlapsWithIt(t *testing.T) {
	t.Parallel()
	receiver := NewReceiver()
	post := func(partition, consumer string, number int) {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader(strconv.Itoa(number)))
		request.Header = http.Header{"Partition": {partition}, "Consumer": {consumer}}
		receiver.ServeHTTP(httptest.NewRecorder(), request)
	}
	post("orders-0", "old", 1)
	post("orders-1", "other", 2)
	post("orders-0", "old", 3)
	post("orders-0", "new", 3)
	assert.Empty(t, receiver.Overlaps())

	post("orders-0", "old", 4)
	post("orders-0", "old", 5)
	assert.Equal(t, []string{"orders-0: old and new"}, receiver.Overlaps())
	assert.Equal(t, map[string][]int{"orders-0": {1, 3, 3, 4, 5}, "orders-1": {2}}, receiver.Received())
	assert.Equal(t, 3, receiver.Processes())
}
