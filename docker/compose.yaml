# Copy .env.example to .env in this folder, fill it in, and run: docker compose up --build
services:
  tablewright:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      - "${TABLEWRIGHT_PORT:-8080}:8080"
    environment:
      TABLEWRIGHT_PUBLIC_URL: ${TABLEWRIGHT_PUBLIC_URL:?Set it in docker/.env to the address that players open}
      TABLEWRIGHT_DB_URL: jdbc:mariadb://mariadb:3306/tablewright
      TABLEWRIGHT_DB_USER: tablewright
      TABLEWRIGHT_DB_PASSWORD: ${TABLEWRIGHT_DB_PASSWORD:?Set it in docker/.env to a long random password}
      TABLEWRIGHT_OWNER_NAME:
      TABLEWRIGHT_OWNER_PASSWORD:
      TABLEWRIGHT_RESET_PASSWORD:
      TABLEWRIGHT_DAILY_BACKUPS: ${TABLEWRIGHT_DAILY_BACKUPS:-7}
    volumes:
      - files:/data
    depends_on:
      mariadb:
        condition: service_healthy

  mariadb:
    image: mariadb:10.11
    restart: unless-stopped
    environment:
      MARIADB_RANDOM_ROOT_PASSWORD: "yes"
      MARIADB_AUTO_UPGRADE: "yes"
      MARIADB_DATABASE: tablewright
      MARIADB_USER: tablewright
      MARIADB_PASSWORD: ${TABLEWRIGHT_DB_PASSWORD:?Set it in docker/.env to a long random password}
    volumes:
      - database:/var/lib/mysql
    healthcheck:
      test: ["CMD", "healthcheck.sh", "--connect", "--innodb_initialized"]
      interval: 10s
      timeout: 5s
      start_period: 60s

volumes:
  database:
  files:
