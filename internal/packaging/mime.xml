<?xml version="1.0" encoding="UTF-8"?>
<!-- Only the kinds of file that the desktop does not know already. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-edgewise-maze">
    <comment>Maze</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.maze"/>
    <glob pattern="*.lay"/>
    <glob pattern="*.gr"/>
    <magic><match type="string" offset="0" value="type octile"/></magic>
  </mime-type>
  <mime-type type="application/x-edgewise-game">
    <comment>Reversi game</comment>
    <glob pattern="*.ggf"/>
    <glob pattern="*.obf"/>
    <glob pattern="*.wtb"/>
  </mime-type>
  <!-- The low weight yields to a map program's own name for these. -->
  <mime-type type="application/x-edgewise-map">
    <comment>Street map or terrain</comment>
    <glob pattern="*.osm.pbf" weight="40"/>
    <glob pattern="*.hgt" weight="40"/>
  </mime-type>
</mime-info>
