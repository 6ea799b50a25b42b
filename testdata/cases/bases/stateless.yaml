# Over healthy: the server gives no session id.
exchanges: {made-up session: null, new connection: null}
server: {value: {issued_session: false}}
