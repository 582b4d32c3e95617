package streams

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Receiver is where "millrace-runtime consume --post" sends messages. A presence request lasts as long
// as its process, so end the consumers, or close their connections, before waiting for the server to shut down.
type Receiver struct {
	mutex     sync.Mutex
	received  map[string][]int
	processes map[string][]*process // by partition, in order of first request
	overlaps  []string
}

type process struct {
	name         string
	openRequests int
}

// NewReceiver returns a handler for any path.
func NewReceiver() *Receiver {
	return &Receiver{received: map[string][]int{}, processes: map[string][]*process{}}
}

func (r *Receiver) ServeHTTP(w http.ResponseWriter, request *http.Request) {
	partition, consumer := request.Header.Get("Partition"), request.Header.Get("Consumer")
	if partition == "" || consumer == "" {
		http.Error(w, "the headers Partition and Consumer are required", http.StatusBadRequest)
		return
	}
	defer r.enter(partition, consumer)()
	if request.Method == http.MethodGet && strings.HasSuffix(request.URL.Path, "/presence") {
		_ = http.NewResponseController(w).Flush()
		<-request.Context().Done()
		return
	}
	body, readErr := io.ReadAll(request.Body)
	number, err := strconv.Atoi(string(body))
	if readErr != nil || err != nil {
		http.Error(w, "the body must be a number", http.StatusBadRequest)
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.received[partition] = append(r.received[partition], number)
}

// enter notes a request. Its process overlaps with any other that has a request
// open, and with any that first showed up after it did.
func (r *Receiver) enter(partition, consumer string) (leave func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	index := slices.IndexFunc(r.processes[partition], func(p *process) bool { return p.name == consumer })
	if index < 0 {
		index = len(r.processes[partition])
		r.processes[partition] = append(r.processes[partition], &process{name: consumer})
	}
	all := r.processes[partition]
	for i, other := range all {
		if i > index || (i < index && other.openRequests > 0) {
			overlap := fmt.Sprintf("%s: %s and %s", partition, all[min(i, index)].name, all[max(i, index)].name)
			if !slices.Contains(r.overlaps, overlap) {
				r.overlaps = append(r.overlaps, overlap)
			}
		}
	}
	all[index].openRequests++
	return func() {
		r.mutex.Lock()
		defer r.mutex.Unlock()
		all[index].openRequests--
	}
}

// Received returns each partition's numbers in order of arrival, repeats included.
func (r *Receiver) Received() map[string][]int {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return clone(r.received)
}

// Overlaps names each pair of processes that were on one partition at once. With --presence, a standby counts.
func (r *Receiver) Overlaps() []string {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return slices.Clone(r.overlaps)
}

// Processes counts the processes seen so far, ended ones included.
func (r *Receiver) Processes() (count int) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	for _, processes := range r.processes {
		count += len(processes)
	}
	return count
}
