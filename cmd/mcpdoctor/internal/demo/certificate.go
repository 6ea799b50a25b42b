package demo

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"
)

const day = 24 * time.Hour

// certify makes a self-signed certificate for 127.0.0.1, and has the doctor trust it.
func (s *Stage) certify(remaining time.Duration) (tls.Certificate, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return tls.Certificate{}, err
	}
	expiry := time.Now().Add(remaining)
	template := &x509.Certificate{
		Subject:     pkix.Name{CommonName: "case-tools"},
		IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)},
		NotBefore:   expiry.Add(-90 * day),
		NotAfter:    expiry,
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	}
	signed, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return tls.Certificate{}, err
	}
	err = s.pass("--cacert", "server.pem", pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed}))
	return tls.Certificate{Certificate: [][]byte{signed}, PrivateKey: key}, err
}
