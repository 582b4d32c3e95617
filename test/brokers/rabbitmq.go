package brokers

import (
	"fmt"
	"os"
	"strconv"
	"strings"
)

const loopback = "127.0.0.1"

// RabbitMQServer is one node. It keeps what is durable over a restart.
type RabbitMQServer struct {
	*Process

	// Each address is host:port. TLSAddress needs WithTLS; StreamAddress and ManagementAddress need WithStreams.
	Address, TLSAddress, StreamAddress, ManagementAddress string
}

// RabbitMQ starts a node on the IP address. That takes 10 s or more, so tests should share one.
func RabbitMQ(t Owner, address string, options ...Option) *RabbitMQServer {
	t.Helper()
	prefix := installed("rabbitmq")
	// A node would start a port mapper that outlives it.
	mapper, mapperPort := newProcess(t), FreePort(t, loopback)
	mapper.command = []string{prefix + "/bin/epmd", "-address", loopback, "-port", strconv.Itoa(mapperPort)}
	mapper.isReady = accepts(hostPort(loopback, mapperPort))
	mapper.Start()

	s := &RabbitMQServer{Process: newProcess(t)}
	config, plugins := s.configure(address, apply(options))
	s.command = []string{prefix + "/lib/rabbitmq/sbin/rabbitmq-server"}
	s.environment = []string{
		"PATH=" + prefix + "/bin:" + os.Getenv("PATH"), "HOME=" + s.directory, "LANG=C.UTF-8",
		"ERL_EPMD_ADDRESS=" + loopback, "ERL_EPMD_PORT=" + strconv.Itoa(mapperPort),
		"RABBITMQ_NODENAME=test@localhost", "RABBITMQ_DIST_PORT=" + strconv.Itoa(FreePort(t, loopback)),
		"RABBITMQ_SERVER_ADDITIONAL_ERL_ARGS=-kernel inet_dist_use_interface {127,0,0,1}",
		"RABBITMQ_CONFIG_FILE=" + s.write("rabbitmq.conf", config), "RABBITMQ_ENABLED_PLUGINS_FILE=" + s.write("plugins", plugins),
		"RABBITMQ_MNESIA_BASE=" + s.path("data"), "RABBITMQ_LOG_BASE=" + s.path("log"), "RABBITMQ_LOGS=-",
	}
	// Its ports open earlier, while it still takes its own queues for down.
	s.isReady = func() bool { return strings.Contains(s.output(), "Server startup complete") }
	s.Start()
	return s
}

func (s *RabbitMQServer) configure(address string, settings settings) (config, plugins string) {
	s.Address = hostPort(address, FreePort(s.t, address))
	config = fmt.Sprintf("listeners.tcp.1 = %s\ndefault_user = %s\ndefault_pass = %s\n", s.Address, Username, Password)
	if settings.tls != nil {
		s.TLSAddress = hostPort(address, FreePort(s.t, address))
		ca, certificate, key := s.writeTLS(settings.tls)
		config += fmt.Sprintf(`listeners.ssl.1 = %s
ssl_options.cacertfile = %s
ssl_options.certfile = %s
ssl_options.keyfile = %s
ssl_options.verify = verify_peer
ssl_options.fail_if_no_peer_cert = true
`, s.TLSAddress, ca, certificate, key)
	}
	if !settings.streams {
		return config, "[]."
	}
	streamPort, managementPort := FreePort(s.t, address), FreePort(s.t, address)
	s.StreamAddress, s.ManagementAddress = hostPort(address, streamPort), hostPort(address, managementPort)
	// The default user is an administrator. Statistics, such as a consumer's lag, are refreshed each second.
	config += fmt.Sprintf(`stream.listeners.tcp.1 = %s
stream.advertised_host = %s
stream.advertised_port = %d
management.tcp.ip = %[2]s
management.tcp.port = %[4]d
collect_statistics_interval = 1000
`, s.StreamAddress, address, streamPort, managementPort)
	return config, "[rabbitmq_management,rabbitmq_stream,rabbitmq_stream_management]."
}

// URL is that of the plain AMQP port, with the credentials.
func (s *RabbitMQServer) URL() string { return "amqp://" + Username + ":" + Password + "@" + s.Address }

// ManagementURL is that of the HTTP API, without credentials.
func (s *RabbitMQServer) ManagementURL() string { return "http://" + s.ManagementAddress }
