//go:build !linux

package wire

import "net"

func newSocket(conn *net.TCPConn) net.Conn { return conn }
