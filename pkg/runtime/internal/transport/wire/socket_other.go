//go:build !linux

package wire

import "net"

func newSocket(conn *net.TCPConn) net.Conn { return conn }

func quietCheck(net.Conn) func() bool { return func() bool { return true } }
