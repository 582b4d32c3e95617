package wire

import (
	"io"
	"net"
	"os"
	"syscall"
	"unsafe"
)

// socket is a TCP connection that makes small reads and writes as raw system calls, without telling Go's scheduler.
//
// It exists for speed. With net.TCPConn, each call after an idle moment wakes the runtime's monitor thread, and a
// dispatcher idles between most of its calls: that took a sixth of its CPU time. Raw calls are safe here since the
// socket is non-blocking. Waiting and deadlines still go through the runtime's poller.
type socket struct {
	*net.TCPConn

	raw             syscall.RawConn
	reader, writer  transfer
	doRead, doWrite func(fd uintptr) bool
}

// maxRaw is the most that a raw call copies, which takes some tens of microseconds.
const maxRaw = 128 << 10

// transfer is the state of the one read, or the one write, in progress.
type transfer struct {
	buffer []byte
	done   int
	errno  syscall.Errno
}

// NewSocket returns the connection with cheaper small reads and writes. One read and one write may run at a time.
func NewSocket(conn *net.TCPConn) net.Conn {
	raw, err := conn.SyscallConn()
	if err != nil {
		return conn
	}
	s := &socket{TCPConn: conn, raw: raw}
	s.doRead, s.doWrite = s.reader.read, s.writer.write
	return s
}

func (s *socket) Read(p []byte) (int, error) {
	if len(p) == 0 || len(p) > maxRaw {
		return s.TCPConn.Read(p)
	}
	s.reader = transfer{buffer: p}
	n, err := s.reader.result(s, "read", s.raw.Read(s.doRead))
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (s *socket) Write(p []byte) (int, error) {
	if len(p) == 0 || len(p) > maxRaw {
		return s.TCPConn.Write(p)
	}
	s.writer = transfer{buffer: p}
	return s.writer.result(s, "write", s.raw.Write(s.doWrite))
}

// read and write return false to wait for the socket.
func (t *transfer) read(fd uintptr) bool {
	t.call(syscall.SYS_READ, fd)
	return t.errno != syscall.EAGAIN
}

func (t *transfer) write(fd uintptr) bool {
	for t.errno = 0; t.errno == 0 && t.done < len(t.buffer); {
		t.call(syscall.SYS_WRITE, fd)
	}
	return t.errno != syscall.EAGAIN
}

func (t *transfer) call(number, fd uintptr) {
	rest := t.buffer[t.done:]
	for t.errno = syscall.EINTR; t.errno == syscall.EINTR; {
		var n uintptr
		n, _, t.errno = syscall.RawSyscall(number, fd, uintptr(unsafe.Pointer(&rest[0])), uintptr(len(rest))) //nolint:gosec // The system call's buffer.
		if t.errno == 0 {
			t.done += int(n)
		}
	}
}

func (t *transfer) result(s *socket, operation string, waitErr error) (int, error) {
	t.buffer = nil
	if waitErr != nil || t.errno == 0 {
		return t.done, waitErr
	}
	return t.done, &net.OpError{Op: operation, Net: "tcp", Addr: s.RemoteAddr(), Err: os.NewSyscallError(operation, t.errno)}
}

// quietCheck returns a function that tells, without waiting, that an idle connection is open and has nothing to read.
func quietCheck(conn net.Conn) func() bool {
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return func() bool { return true }
	}
	raw, err := tcp.SyscallConn()
	var peek struct {
		into  byte
		errno syscall.Errno
	}
	call := func(fd uintptr) {
		_, _, peek.errno = syscall.RawSyscall6(syscall.SYS_RECVFROM, fd, uintptr(unsafe.Pointer(&peek.into)), 1, syscall.MSG_PEEK, 0, 0) //nolint:gosec // As above.
	}
	return func() bool { return err == nil && raw.Control(call) == nil && peek.errno == syscall.EAGAIN }
}
