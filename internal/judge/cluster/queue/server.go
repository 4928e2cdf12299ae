package queue

import (
	"errors"
	"fmt"
	"net"
	"os"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/lineuplab/muster/internal/fault"
	"github.com/lineuplab/muster/internal/loopback"
)

// embedded is a NATS server inside this process. Its streams are in memory,
// since they are of no use once their owner has gone.
type embedded struct {
	*server.Server
	// folder stays empty, but JetStream demands one.
	folder string
}

func startServer(config Config) (*embedded, error) {
	options, err := config.serverOptions()
	if err != nil {
		return nil, fault.Inputf("--cluster-listen %s: %w", config.Listen, err)
	}
	if options.StoreDir, err = os.MkdirTemp("", "muster-cluster-"); err != nil {
		return nil, err
	}
	s := &embedded{folder: options.StoreDir}
	if s.Server, err = server.NewServer(options); err != nil {
		return nil, errors.Join(err, os.RemoveAll(s.folder))
	}
	var log fatalLog
	s.SetLogger(&log, false, false)
	s.Start()
	if log.err != nil || !s.ReadyForConnections(time.Minute) {
		s.stop()
		return nil, fault.Inputf("cannot start a server at %s: %w", config.Listen, log.err)
	}
	scheme := "nats"
	if options.TLSConfig != nil {
		scheme = "tls"
	}
	address, _ := s.Addr().(*net.TCPAddr) // It listens on TCP.
	host := options.Host
	if address.IP.IsUnspecified() {
		host, _ = os.Hostname() // It is only a hint.
	}
	config.Notice(fmt.Sprintf("workers can join with: muster worker --cluster %s://%s",
		scheme, net.JoinHostPort(host, strconv.Itoa(address.Port))))
	return s, nil
}

func (config Config) serverOptions() (*server.Options, error) {
	host, portText, err := net.SplitHostPort(config.Listen)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	switch {
	case err != nil || portErr != nil:
		return nil, errors.New("write a host and a port, such as 127.0.0.1:4222")
	case !loopback.Is(host) && config.Token == "":
		return nil, errors.New("other machines can reach that address, so it needs " + tokenHint)
	case config.Creds != "":
		return nil, errors.New("this server takes a token, and --cluster-creds is only for joining another")
	case config.CA != "" && config.Cert == "":
		return nil, errors.New("--cluster-ca needs the server's own --cluster-cert and --cluster-key")
	}
	options := &server.Options{Host: host, Port: int(port), Authorization: config.Token, JetStream: true, NoSigs: true}
	if port == 0 {
		options.Port = server.RANDOM_PORT
	}
	if config.Cert != "" {
		options.TLSVerify = config.CA != ""
		options.TLSConfig, err = server.GenTLSConfig(&server.TLSConfigOpts{
			CertFile: config.Cert, KeyFile: config.Key, CaFile: config.CA, Verify: options.TLSVerify,
		})
	}
	return options, err
}

func (s *embedded) stop() {
	s.Shutdown()
	s.WaitForShutdown()
	_ = os.RemoveAll(s.folder) // It is an empty temporary folder.
}

// fatalLog keeps why a server could not start, and drops all else that it says.
type fatalLog struct{ err error }

func (l *fatalLog) Fatalf(format string, args ...any) { l.err = fmt.Errorf(format, args...) }
func (*fatalLog) Noticef(string, ...any)              {}
func (*fatalLog) Warnf(string, ...any)                {}
func (*fatalLog) Errorf(string, ...any)               {}
func (*fatalLog) Debugf(string, ...any)               {}
func (*fatalLog) Tracef(string, ...any)               {}
