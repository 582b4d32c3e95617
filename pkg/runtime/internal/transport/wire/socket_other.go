//go:build !linux

package wire

import "net"

// NewSocket returns the connection as it is. Only Linux has a cheaper way.
func NewSocket(conn *net.TCPConn) net.Conn { return conn }

func quietCheck(net.Conn) func() bool { return func() bool { return true } }
