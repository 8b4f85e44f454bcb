# Build from the top of the repository: docker build -f docker/Dockerfile -t tablewright .
FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml import.sql ./
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn --batch-mode --no-transfer-progress -Dquick -Dmaven.test.skip package

FROM eclipse-temurin:17-jre-noble
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home tablewright \
    && install -d -o tablewright /data
COPY --from=build /build/target/quarkus-app /app
USER 10001
ENV TABLEWRIGHT_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["curl", "--fail", "--silent", "http://localhost:8080/q/health/ready"]
CMD ["java", "-jar", "/app/quarkus-run.jar"]
