<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8" />
  <property name="severity" value="warning" />
  <module name="TreeWalker">
    <!-- The one error: a variable with no word for its visibility... -->
    <module name="DescendantToken">
      <property name="id" value="visibility" />
      <property name="severity" value="error" />
      <property name="tokens" value="VARIABLE_DEF" />
      <property name="limitedTokens" value="LITERAL_PUBLIC, LITERAL_PROTECTED, LITERAL_PRIVATE" />
      <property name="maximumDepth" value="2" />
      <property name="sumTokenCounts" value="true" />
      <property name="minimumNumber" value="1" />
      <property name="minimumMessage"
        value="This field is not declared public, private or protected." />
    </module>
    <!-- ...unless it is a local variable, or belongs to an interface. -->
    <module name="SuppressionXpathSingleFilter">
      <property name="id" value="visibility" />
      <property
        name="query"
        value="//VARIABLE_DEF[not(parent::OBJBLOCK) or ../parent::INTERFACE_DEF or ../parent::ANNOTATION_DEF]"
      />
    </module>

    <module name="TypeName" />
    <module name="MethodName" />
    <module name="MemberName" />
    <module name="ParameterName" />
    <module name="LocalVariableName" />
    <module name="UnusedImports" />
    <module name="EmptyStatement" />
    <module name="EmptyCatchBlock" />
    <module name="StringLiteralEquality" />
    <module name="SimplifyBooleanExpression" />
    <module name="SimplifyBooleanReturn" />
    <module name="FallThrough" />
    <module name="MethodLength">
      <property name="max" value="80" />
    </module>
  </module>
</module>
