package amqp

import (
	"bufio"
	"net"
	"sync"
	"time"
)

// windowBytes is how much may wait for the bus. The message that reaches it is still taken, whatever its size.
const windowBytes = 64 << 20

// window counts the bytes of the messages that wait for the bus. RabbitMQ limits a prefetch only by number,
// and the client reads all that comes, so the socket is not read while the window is full.
type window struct {
	mutex   sync.Mutex
	changed *sync.Cond
	held    int
	// ending means that the socket is read again, for the answers that are behind the messages.
	ending bool
	// refusing stays set, so that no message overtakes one that was left out.
	refusing bool
}

func newWindow() *window {
	w := &window{}
	w.changed = sync.NewCond(&w.mutex)
	return w
}

// take counts a message's bytes. After end it refuses one that does not fit, which the broker then requeues.
func (w *window) take(size int) bool {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.refusing = w.refusing || w.ending && w.held >= windowBytes
	if !w.refusing {
		w.held += size
	}
	return !w.refusing
}

func (w *window) release(size int) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.held -= size
	w.changed.Broadcast()
}

func (w *window) end() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.ending = true
	w.changed.Broadcast()
}

func (w *window) awaitRoom() (waited bool) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for w.held >= windowBytes && !w.ending {
		waited = true
		w.changed.Wait()
	}
	return waited
}

// pausingSocket is read only while the window has room.
type pausingSocket struct {
	net.Conn

	window *window
	// reader spares system calls, since the client asks for 4 KiB at a time.
	reader *bufio.Reader
}

func (s pausingSocket) Read(buffer []byte) (int, error) {
	if s.window.awaitRoom() {
		// The client's deadline for a heartbeat has run on meanwhile.
		_ = s.SetReadDeadline(time.Now().Add(3 * heartbeat))
	}
	return s.reader.Read(buffer)
}
